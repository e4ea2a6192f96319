// The two sides' scores and hands, and the words for a throw and for who is due.

import { h } from "../../lib/dom.js";
import { callWords, mark, SIDES } from "../../lib/sides.js";
import { mayThrow, onlyWatches, seatAt } from "./seat.js";
import { onScreen } from "./sports.js";

/** @param {Game} game */
export function seats(game) {
  const { view } = game;
  const sport = onScreen(game);
  return SIDES.map((side, i) => {
    const lit = (view.winner ?? game.virtual?.due) === side;
    return h(
      "div",
      { class: `seat ${side.toLowerCase()}${lit ? " lit" : ""}` },
      h("div", { class: "seat-name" }, mark(side), h("bdi", {}, view.teams[i])),
      h("b", { class: "seat-score" }, view.score[i]),
      h("div", { class: "seat-hand" }, !view.winner && sport.held(game, i)),
      h("div", { class: "seat-lying" }, sport.soFar(game, i)),
    );
  });
}

/** The last throw, and what the referee made of it. @param {Game} game */
export function lastWords(game) {
  const last = game.virtual?.last;
  if (!last) return h("p", {}, `${dueName(game)} throws first. ${game.view.hints.join(" ")}`);
  const called = onScreen(game).called(game);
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
  const bunch = onScreen(game).atOnce(game);
  const who =
    virtual.computer || seatAt(game.id) === virtual.due ? "Your throw" : `${name} to throw`;
  return bunch ? `${who}: ${bunch} at once` : who;
}
