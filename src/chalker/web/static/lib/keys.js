// The keys that this browser holds. One arrives after the # of a link, which no server sees.

import { keep, keptUnder, recall } from "./storage.js";

// Older keys are kept behind a new one, so that a stale or cut-off link locks nobody out.
const KEPT = 3;

/** Takes the key out of the address, so that it is not shared or shown. @param {string} owner */
export function takeKey(owner) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  // With nowhere to keep it, the address is the only place where it survives a reload.
  if (key && keepKey(owner, key))
    history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.hash.startsWith("#key=") && location.reload());
}

/** @param {string} owner `organiser`, `board:ID`, `game:ID`, `event:ID` or `league:ID` @param {string | null} key null forgets them all */
export function keepKey(owner, key) {
  const sendable = key?.replace(/[^ -~]/g, "?"); // a header takes nothing else
  const keys = sendable ? [...new Set([sendable, ...held(owner)])].slice(0, KEPT) : null;
  return keep(`key:${owner}`, keys);
}

/** @param {string} owner */
function held(owner) {
  return recall(`key:${owner}`) ?? [];
}

/** Every key held that might do. @param {{game?: string, board?: string | null, event?: string, league?: string}} [what] */
export function keysFor(what = {}) {
  const owners = Object.entries(what).flatMap(([kind, id]) => (id ? `${kind}:${id}` : []));
  return [...owners, "organiser"].flatMap(held);
}

/** Puts a key that has worked ahead of its owner's others. @param {string} key */
export function preferKey(key) {
  for (const owner of keptUnder("key:")) if (held(owner).includes(key)) keepKey(owner, key);
}

/** The address of a game's pad, carrying its key. @param {{id: string, key: string}} game */
export function padLink(game) {
  return `/games/${game.id}/pad#key=${game.key}`;
}

/** Goes to the pad of a game just started. @param {Answer<"POST /api/games">} started @param {string | null | undefined} first as it was asked for */
export function openNewGame(started, first) {
  const { key: _, ...game } = started;
  keep("last-game", game);
  location.assign(padLink(started) + (first === "toss" ? "&toss" : ""));
}
