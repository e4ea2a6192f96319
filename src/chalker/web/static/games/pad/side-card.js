// A side's card on the pad: who throws, the score, and what it needs.

import { h } from "../../lib/dom.js";
import { COLOURS, hand, mark, roundSoFar, SIDES } from "../../lib/sides.js";
import { sportOf } from "../../lib/sports.js";

const LONG_TEAM = 20; // letters, past which the calls need more room

/** @param {View} view @param {number} i */
export function sideCard(view, i) {
  const side = SIDES[i];
  const due = view.next === side;
  const hammer = view.table?.hammer === side;
  const badge = view.winner === side ? "Won" : hammer ? "Hammer" : due && sportOf(view).due;
  const long = view.teams.some((team) => team.length > LONG_TEAM);
  const lit = due || view.winner === side;
  const points = `${view.score[i]}`;
  const score = h("span", { class: `side-score ${points.length > 2 ? "long" : ""}` }, points);
  const held = view.washers && !view.winner && hand(view.washers, i);
  const round = h("span", { class: "side-round" }, roundSoFar(view, i), held);
  return h(
    "div",
    { class: `side ${side.toLowerCase()} ${lit ? "lit" : ""} ${long ? "long-names" : ""}` },
    names(view, i),
    badge && h("span", { class: "badge" }, badge),
    h("div", { class: "side-figures" }, score, round),
    h("div", { class: `side-need ${view.needs[i]?.length > 18 ? "long" : ""}` }, view.needs[i]),
  );
}

/** The thrower, with any partner below. @param {View} view @param {number} i */
function names(view, i) {
  const players = view.players[i];
  const name = view.winner ? players[0] : view.throwers[i];
  const partner = players.find((player) => player !== name);
  const element = h(
    "div",
    { class: "side-name", "data-players": players.join("\n") },
    mark(SIDES[i]),
    h("span", { class: "unseen" }, `${COLOURS[i]}: `),
    h(
      "div",
      {},
      h("bdi", {}, name),
      partner && [
        h("span", { class: "and" }, " & "),
        h("bdi", { class: view.winner ? null : "partner" }, partner),
      ],
    ),
  );
  const letters = Math.max(...view.players.flat().map((player) => player.length));
  element.style.setProperty("--letters", `${letters}`);
  return element;
}
