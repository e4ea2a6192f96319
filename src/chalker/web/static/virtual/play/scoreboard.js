// The two sides' scores and hands, and the words for a throw and for who is due.

import { h, times } from "../../lib/dom.js";
import { callWords, hand, mark, roundSoFar, SIDES } from "../../lib/sides.js";
import { mayThrow, onlyWatches, seatAt } from "./seat.js";

/** @param {Game} game */
export function tableOf({ virtual }) {
  return virtual && "table" in virtual ? virtual : null;
}

/** @param {Game} game */
export function seats(game) {
  const { view } = game;
  const table = tableOf(game);
  return SIDES.map((side, i) => {
    const lit = (view.winner ?? game.virtual?.due) === side;
    const soFar = table
      ? table.lying[i] > 0 && !view.winner && h("span", {}, "lying ", h("b", {}, table.lying[i]))
      : roundSoFar(view, i);
    const hammer = view.table?.hammer === side && h("span", { class: "badge" }, "Hammer");
    const held = view.washers ? hand(view.washers, i) : weightsHeld(side, table?.in_hand[i] ?? 0);
    return h(
      "div",
      { class: `seat ${side.toLowerCase()}${lit ? " lit" : ""}` },
      h("div", { class: "seat-name" }, mark(side), h("bdi", {}, view.teams[i])),
      h("b", { class: "seat-score" }, view.score[i]),
      h("div", { class: "seat-hand" }, !view.winner && [held, hammer]),
      h("div", { class: "seat-lying" }, soFar),
    );
  });
}

/** @param {Side} side @param {number} count */
function weightsHeld(side, count) {
  const drawn = count > 4 ? [mark(side), `×${count}`] : times(count, () => mark(side));
  return h("span", { class: "hand", role: "img", "aria-label": `${count} in hand` }, drawn);
}

/** The last throw, and what the referee made of it. @param {Game} game */
export function lastWords(game) {
  const last = game.virtual?.last;
  if (!last) return h("p", {}, `${dueName(game)} throws first. ${game.view.hints.join(" ")}`);
  const called = "clears" in last ? last.clears === "frame" : true;
  const calls = game.view.calls.filter(({ kind }) => kind !== "missed"); // the words say so
  return h("p", {}, last.words, " ", called && h("strong", {}, callWords(calls)));
}

/** @param {Game} game */
function dueName({ view, virtual }) {
  return view.throwers[SIDES.indexOf(virtual?.due ?? view.first)];
}

/** @param {Game} game */
export function dueWords(game) {
  const { virtual } = game;
  if (game.status !== "playing" || !virtual) return "";
  const name = dueName(game);
  if (onlyWatches(game)) return `Watching. ${name} to throw.`;
  if (virtual.due === virtual.computer) return `${name} is thinking…`;
  if (!mayThrow(game)) return `Waiting for ${name}…`;
  const bunch = tableOf(game)?.at_once;
  const who =
    virtual.computer || seatAt(game.id) === virtual.due ? "Your throw" : `${name} to throw`;
  return bunch ? `${who}: ${bunch} at once` : who;
}
