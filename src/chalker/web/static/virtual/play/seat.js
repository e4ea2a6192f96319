// Which side this device throws for, when a game is played on two. The host is Red.

import { server } from "../../lib/api.js";
import { showCode } from "../../lib/dialogs.js";
import { keepKey, keysFor } from "../../lib/keys.js";
import { SIDES } from "../../lib/sides.js";
import { keep, recall } from "../../lib/storage.js";

/** @typedef {Side | "both"} Seat */

/** Null until a second device is invited. @param {string} id @returns {Seat | null} */
export function seatAt(id) {
  return recall(`seat:${id}`);
}

/** @param {string} id @param {Seat | null} seat */
export function sit(id, seat) {
  return keep(`seat:${id}`, seat);
}

/**
 * Takes the seat named in the address. A device that has one keeps it, whichever link it opens.
 * @param {string} id @returns {"host" | "guest" | null} what the address makes of this device
 */
export function takeSeat(id) {
  const link = new URLSearchParams(location.hash.slice(1));
  const side = SIDES.find((one) => one === link.get("side"));
  if (!side) return null;
  const seat = seatAt(id) ?? side;
  if (sit(id, seat) && !link.has("key")) history.replaceState(null, "", location.pathname);
  return seat === side && !link.has("host") ? "guest" : "host";
}

/** A rematch has the same key and the same seats. @param {Game} game */
export function keepSeatForRematch({ id, rematch }) {
  if (!rematch) return;
  const [key] = keysFor({ game: id });
  if (key && !keysFor().includes(key)) keepKey(`game:${rematch}`, key);
  sit(rematch, seatAt(rematch) ?? seatAt(id));
}

/** @param {Game} game */
export async function invite({ id, view }) {
  const mine = seatAt(id) === "B" ? "B" : "A";
  const other = 1 - SIDES.indexOf(mine);
  const keys = keysFor({ game: id });
  const link = await server("GET /api/games/{game}/key", {
    path: { game: id },
    query: { side: SIDES[other] },
    keys,
  });
  sit(id, mine);
  const name = view.teams[other];
  showCode(`Invite ${name}`, `Whoever scans this throws for ${name} on their own device.`, link);
}

/** Once two devices have the seats, a third only watches, even the organiser's. @param {Game} game */
export function onlyWatches({ id, virtual }) {
  return !keysFor({ game: id }).length || Boolean(virtual?.joins && !seatAt(id));
}

/** @param {Game} game */
export function mayThrow(game) {
  const due = game.status === "playing" && game.virtual?.due;
  if (!due || due === game.virtual?.computer || onlyWatches(game)) return false;
  return [null, "both", due].includes(seatAt(game.id));
}
