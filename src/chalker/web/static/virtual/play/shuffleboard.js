// The table with its controls. It answers to the page as the washers board does.

import { dialog, menuItem } from "../../lib/dialogs.js";
import { $, button, h, linkButton } from "../../lib/dom.js";
import { SIDES, weightsHeld } from "../../lib/sides.js";
import { makeTable } from "../table.js";
import { followPointer } from "./gestures.js";
import { makeHand } from "./hand.js";
import { followKeys, KEYS } from "./keyboard.js";

const HOW_TO_THROW = [
  "Slide the weight along the near end to choose where it starts. Push it up the table, steering left or right, and let go: the ring shows where it would stop. Come back to the near end to change your mind. A quick flick throws too.",
  "Or tap where the weight should stop, or tap a weight to knock it, and press Throw.",
  "On a keyboard, ↑ and ↓ set the power, ← and → the aim, and Shift with ← or → the release. K lines up a knock on each weight in turn. Space throws.",
  "No hand is perfect, so a throw strays a little from its line. Tap the table or press Esc to skip to the end of a throw.",
];

/** @param {Game} game */
const tableOf = (game) => /** @type {Api["VirtualTable"]} */ (game.virtual);

/** @type {OnScreen} */
export const shuffleboard = {
  board: (game, send) =>
    makeShuffleboard($("#stage"), $("#controls"), tableOf(game).table, (shot) => send?.({ shot })),
  held: (game, i) => [
    weightsHeld(SIDES[i], tableOf(game).in_hand[i]),
    game.view.table?.hammer === SIDES[i] && h("span", { class: "badge" }, "Hammer"),
  ],
  soFar(game, i) {
    const points = tableOf(game).lying[i];
    return points > 0 && !game.view.winner && h("span", {}, "lying ", h("b", {}, points));
  },
  called: (game) => tableOf(game).last?.clears === "frame",
  clears: (game) => Boolean(tableOf(game).last?.clears),
  atOnce: (game) => tableOf(game).at_once,
  menu: (game, playing) => [coachLink(game), playing && menuItem("How to throw", help)],
};

function help() {
  const steps = HOW_TO_THROW.map((words) => h("p", {}, words));
  dialog("How to throw", steps);
}

/** The position as it stands, in the shot coach. @param {Game} game */
function coachLink(game) {
  const table = tableOf(game);
  if (!table.due || table.at_once || game.view.rounds) return null;
  const i = SIDES.indexOf(table.due);
  const solo = game.view.table?.can_fail;
  const query = new URLSearchParams({
    weights: table.weights.map((one) => `${one.side}@${one.distance},${one.offset}`).join(" "),
    side: table.due,
    to_come: `${table.in_hand[i] + (solo ? 0 : table.in_hand[1 - i]) - 1}`,
    score: game.view.score.join("-"),
    level: table.levels[i],
    wax: table.wax,
    restitution: `${table.restitution}`,
    game: game.id,
  });
  return linkButton("Ask the coach", `${$("#play").dataset.coach}&${query}`);
}

/** @param {HTMLElement} stage @param {HTMLElement} controls @param {TableSpec} spec @param {(shot: Shot) => void} onThrow */
function makeShuffleboard(stage, controls, spec, onThrow) {
  const host = h("div", { class: "table-host" });
  const table = makeTable(host, spec, { near: true });
  const hand = makeHand(table, spec);
  /** Each side finds its line as it left it. @type {Partial<Record<Side, import("./hand.js").Line>>} */
  const lines = {};
  /** @type {Api["VirtualTable"]} */
  let now;
  /** @type {Side | null} */
  let throwing = null;
  /** @type {Weight[]} */
  let targets = [];

  const thrower = {
    ready: () => Boolean(throwing),
    weights: () => targets,
    release: () => throwing && onThrow(hand.shot()),
  };
  const go = button("Throw", thrower.release, { class: "primary", id: "throw" });
  const keys = KEYS.map(([key, does]) => h("span", {}, h("kbd", {}, key), ` ${does}`));
  $(".ends", host).append(
    h("p", { class: "push-hint", "aria-hidden": "true" }, "Push the weight up, and let go"),
  );
  stage.append(hand.gauge, host);
  controls.append(hand.readout, hand.sliders, go, h("p", { class: "keys quiet" }, keys));
  followPointer(host, table, spec, hand, thrower);
  followKeys(hand, thrower, go);

  return {
    skip: table.skip,
    /** @param {Game} game */
    show(game) {
      now = tableOf(game);
      table.show(game.view.winner && now.last ? now.last.weights : now.weights);
      /** @param {Weight} weight */
      const rank = ({ side, distance }) => distance + (side === now.due ? spec.length : 0);
      targets = [...now.weights].sort((one, other) => rank(one) - rank(other));
      if (!throwing) hand.hold(null);
      stage.classList.toggle("opening", now.throws < 2);
    },
    /** @param {Game} game */
    play: (game) => table.play(/** @type {Thrown} */ (tableOf(game).last)),
    /** @param {boolean} ready */
    enable(ready) {
      // Not `disabled`, which would lose the focus at every throw.
      go.setAttribute("aria-disabled", `${!ready}`);
      const side = ready ? now.due : null;
      if (side === throwing) return;
      if (throwing) lines[throwing] = hand.line();
      throwing = side;
      if (!side) return hand.letGo();
      const other = SIDES[1 - SIDES.indexOf(side)];
      hand.set(lines[side] ?? {});
      hand.hold(now.at_once ? { side: other, count: now.at_once } : { side, count: 1 });
    },
  };
}
