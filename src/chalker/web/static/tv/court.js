// One tile of the TV: a game, or a free board.

import { h } from "../lib/dom.js";
import { callWords, hand, mark, roundName, roundSoFar, SIDES } from "../lib/sides.js";
import { barOf } from "./chances.js";

// With many tiles there is room for two lines, so the routine calls give way.
const ROUTINE = ["missed", "dropped", "throws-first", "hammer", "frame-over"];

/** @param {import("../lib/room.js").Court} court @param {boolean} alone */
export function courtTile({ board, game }, alone) {
  const name = board?.name ?? game?.board?.name;
  if (!game) {
    const free = h(
      "div",
      {},
      h("header", {}, h("h2", {}, name)),
      h("p", {}, "Free: scan its code to play"),
    );
    return h("section", { class: "court free" }, free);
  }
  const { view } = game;
  const state = ["abandoned", "stopped"].includes(game.status)
    ? "Stopped"
    : view.winner
      ? "Over"
      : roundName(view);
  const about = alone && name ? `${game.match?.title ?? view.title} · ${state}` : state;
  const loud = view.winner || view.washers?.stepped_off;
  return h(
    "section",
    { class: "court", "data-game": game.id },
    h(
      "div",
      {},
      h(
        "header",
        {},
        h("h2", {}, name ?? view.title),
        !alone && h("small", {}, game.match?.title),
        h("span", {}, game.virtual && [h("span", { class: "badge" }, "Virtual"), " "], about),
      ),
      SIDES.map((_, i) => line(view, i, game.virtual?.due ?? view.next)),
      barOf(game),
      h("p", { class: `said ${loud ? "loud" : ""}` }, words(view, alone ? 130 : 75)),
    ),
  );
}

/** The calls, or as many of the telling ones as fit. @param {View} view @param {number} room */
function words(view, room) {
  if (view.winner) return callWords(view.calls.slice(-1));
  const telling = view.calls.filter((call) => !ROUTINE.includes(call.kind));
  const choices = [view.calls, telling, telling.slice(0, 1)].map(callWords);
  return choices.find((text) => text.length <= room) ?? choices[2];
}

/** In doubles, the partner who is not throwing this round is set lighter. @param {View} view @param {number} i */
function names(view, i) {
  const { length } = view.teams[i];
  const each = view.players[i].map((name, n) => {
    const resting = !view.winner && name !== view.throwers[i];
    return h("bdi", { class: resting ? "resting-partner" : null }, n ? `& ${name}` : name);
  });
  const size = length > 24 ? "longer" : length > 11 ? "long" : "";
  return h("div", { class: `names ${size}` }, each);
}

/** @param {View} view @param {number} i @param {Side | null} next */
function line(view, i, next) {
  const side = SIDES[i];
  const badge =
    (view.winner === side && "Winner") ||
    (view.table?.hammer === side && "Hammer") ||
    (view.washers?.stepped_off === side && "Stepped off");
  return h(
    "div",
    { class: `line ${side.toLowerCase()} ${(view.winner ?? next) === side ? "lit" : ""}` },
    mark(side),
    h(
      "div",
      { class: "who" },
      names(view, i),
      h(
        "div",
        { class: "status" },
        view.washers && !badge && !view.winner && hand(view.washers, i),
        badge && h("span", { class: "badge" }, badge),
        h("span", { class: "need" }, view.needs[i]),
      ),
    ),
    h("div", { class: "running" }, roundSoFar(view, i)),
    h("div", { class: "points" }, view.score[i]),
  );
}
