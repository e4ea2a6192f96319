// The keys that this browser holds. One arrives after the # of a link, which no server sees.

import { keep, recall } from "./storage.js";

/** Takes the key out of the address, so that it is not shared or shown. @param {string} owner */
export function takeKey(owner) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  // With nowhere to keep it, the address is the only place where it survives a reload.
  if (key && keepKey(owner, key))
    history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
}

/** @param {string} owner `organiser`, `board:ID` or `game:ID` @param {string | null} key */
export function keepKey(owner, key) {
  return keep(`key:${owner}`, key);
}

/** Every key held that might do. @param {{game?: string, board?: string | null}} [what] @returns {string[]} */
export function keysFor({ game, board } = {}) {
  const owners = [game && `game:${game}`, board && `board:${board}`, "organiser"];
  return owners.map((owner) => owner && recall(`key:${owner}`)).filter(Boolean);
}

/** The address of a game's pad, carrying its key. @param {{id: string, key: string}} game */
export function padLink(game) {
  return `/games/${game.id}/pad#key=${game.key}`;
}
