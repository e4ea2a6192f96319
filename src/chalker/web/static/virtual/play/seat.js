// Which side this device throws for, when a game is played on two.

import { api } from "../../lib/api.js";
import { showCode } from "../../lib/dialogs.js";
import { keysFor } from "../../lib/keys.js";
import { SIDES } from "../../lib/sides.js";
import { keep, recall } from "../../lib/storage.js";

/** Null when it throws for everyone. @param {string} id @returns {Side | null} */
export function seatAt(id) {
  return recall(`seat:${id}`);
}

/** @param {string} id @param {Side | null} side */
export function sit(id, side) {
  return keep(`seat:${id}`, side);
}

/** Takes the seat named in the address. Returns whether the other side has yet to be invited. @param {string} id */
export function takeSeat(id) {
  const link = new URLSearchParams(location.hash.slice(1));
  const side = SIDES.find((one) => one === link.get("side"));
  if (!side) return false;
  const kept = sit(id, side);
  if (link.has("key")) return false;
  if (kept) history.replaceState(null, "", location.pathname);
  return true;
}

/** @param {Game} game */
export async function invite({ id, view }) {
  const mine = seatAt(id) ?? "A";
  const other = 1 - SIDES.indexOf(mine);
  const keys = keysFor({ game: id });
  const link = await api("GET", `/api/games/${id}/key?side=${SIDES[other]}`, { keys });
  sit(id, mine);
  const name = view.teams[other];
  showCode(`Invite ${name}`, `Whoever scans this throws for ${name} on their own device.`, link);
}

/** @param {Game} game */
export function mayThrow({ id, status, virtual }) {
  const due = status === "playing" && virtual?.due;
  if (!due || due === virtual.computer || !keysFor({ game: id }).length) return false;
  return (seatAt(id) ?? due) === due;
}
