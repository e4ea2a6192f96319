// The two sides, as every screen draws them.

import { h, times } from "./dom.js";
import { sportOf } from "./sports.js";

/** @type {Pair<Side>} */
export const SIDES = ["A", "B"];
export const COLOURS = ["Red", "Blue"];
export const MOST_PLAYERS = 4;
/** The names that a game keeps for each side's players when none are typed. */
export const UNNAMED = COLOURS.map((colour) => [colour, ...[2, 3, 4].map((n) => `${colour} ${n}`)]);

/** @param {Side} side */
export function colourOf(side) {
  return COLOURS[SIDES.indexOf(side)];
}

/** @param {Side} side */
export function mark(side) {
  return h("span", { class: `mark ${side.toLowerCase()}`, "aria-hidden": "true" });
}

/** @param {Side} side @param {string} [state] */
export function washer(side, state = "") {
  return h("span", { class: `washer ${side.toLowerCase()} ${state}` });
}

/** The washers that a side still holds. @param {WashersView} washers @param {number} i */
export function hand(washers, i) {
  const held = washers.in_hand[i];
  const each = () => times(washers.throws, (n) => washer(SIDES[i], n < held ? "" : "thrown"));
  const drawn = washers.throws > 4 ? [washer(SIDES[i]), `×${held}`] : each();
  return h("span", { class: "hand", role: "img", "aria-label": `${held} in hand` }, drawn);
}

/** The weights that a side still holds. @param {Side} side @param {number} held */
export function weightsHeld(side, held) {
  const drawn = held > 4 ? [mark(side), `×${held}`] : times(held, () => mark(side));
  return h("span", { class: "hand", role: "img", "aria-label": `${held} in hand` }, drawn);
}

/** A side's running total, and what it would come to. @param {View} view @param {number} i */
export function roundSoFar(view, i) {
  if (!view.washers || view.winner) return [];
  const running = view.washers.running[i];
  const provisional = view.washers.provisional[i];
  if (running === view.score[i] && provisional === running) return [];
  return [
    h("span", {}, "now ", h("b", {}, running)),
    provisional !== running && h("span", {}, `goes to ${provisional}`),
  ];
}

/** @param {View} view */
export function roundName(view) {
  const { round: noun } = sportOf(view);
  const { round, rounds } = view;
  if (!rounds) return `${noun} ${round}`;
  return round > rounds ? `Extra ${noun.toLowerCase()} ${round}` : `${noun} ${round} of ${rounds}`;
}

/** @param {View} view */
export function goalWords({ target, rounds, win_by }) {
  if (rounds) return win_by ? `win by ${win_by}` : "most points wins";
  return win_by ? `to ${target}, win by ${win_by}` : `to ${target}`;
}

/** Nobody throws while the closest washer is judged. @param {View} view */
export function dueSide(view) {
  return view.washers?.closest?.waiting ? null : view.next;
}

/** @param {number[]} score */
export function scoreText([a, b]) {
  return a < 0 || b < 0 ? `${a} to ${b}` : `${a}–${b}`;
}

/** Calls as one text, in which a score is never split across lines. @param {Call[]} calls */
export function callWords(calls) {
  const words = calls.map((call) => call.text).join(" ");
  return words.replace(/(\d)-(\d)/g, "$1\u2011$2");
}

/** The match or the fixture that a game was called for. @param {Game | null | undefined} game */
export function calledFor(game) {
  return game?.match ?? game?.fixture;
}
