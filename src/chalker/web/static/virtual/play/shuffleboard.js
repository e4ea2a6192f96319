// The table with its controls. It answers to the page as the washers board does.

import { $, button, h } from "../../lib/dom.js";
import { SIDES } from "../../lib/sides.js";
import { makeTable } from "../table.js";
import { followPointer } from "./gestures.js";
import { makeHand } from "./hand.js";
import { followKeys, KEYS } from "./keyboard.js";

/** @param {HTMLElement} stage @param {HTMLElement} controls @param {TableSpec} spec @param {(shot: Shot) => void} onThrow */
export function makeShuffleboard(stage, controls, spec, onThrow) {
  const host = h("div", { class: "table-host" });
  const table = makeTable(host, spec, { near: true });
  const hand = makeHand(table, spec);
  /** Each side finds its line as it left it. @type {Partial<Record<Side, import("./hand.js").Line>>} */
  const lines = {};
  /** @type {VirtualTable} */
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
      now = /** @type {VirtualTable} */ (game.virtual);
      table.show(game.view.winner && now.last ? now.last.weights : now.weights);
      /** @param {Weight} weight */
      const rank = ({ side, distance }) => distance + (side === now.due ? spec.length : 0);
      targets = [...now.weights].sort((one, other) => rank(one) - rank(other));
      if (!throwing) hand.hold(null);
      stage.classList.toggle("opening", now.throws < 2);
    },
    /** @param {Game} game */
    play: (game) => table.play(/** @type {TableThrow} */ (game.virtual?.last)),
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
