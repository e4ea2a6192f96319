// A throw with knock-ins, tapped in the order in which the washers dropped.

import { dialog } from "../../lib/dialogs.js";
import { button, checkLabel, fill, h } from "../../lib/dom.js";
import { mark, SIDES } from "../../lib/sides.js";
import { holeWord } from "./equipment.js";
import { MOVED_ON, throwerNames } from "./words.js";

/** @typedef {{owner: string, hole: number, words: string}} Drop `owner` is empty for the thrown one */

/** @param {View} view @param {boolean} stale @param {Referee} referee */
export function askKnockIn(view, stale, referee) {
  const washers = /** @type {WashersView} */ (view.washers);
  const { draft } = referee;
  const kept = draft?.entry("knock-in");
  /** @type {Drop[]} */
  let drops = [];

  const sources = [
    ...SIDES.map((side, i) => ({
      owner: side,
      name: `${throwerNames(view, stale)[i]}'s washer`,
      most: stale ? washers.throws : washers.on_board[i],
    })),
    { owner: "", name: "The thrown washer", most: 1 },
  ].filter((source) => source.most);

  const groups = sources.map(({ owner, name, most }) => {
    const holes = washers.holes.map((hole) => {
      const { value } = hole;
      const words = `${name} into the ${holeWord(hole)}`;
      return button(holeWord(hole), () => show([...drops, { owner, hole: value, words }]), {
        "aria-label": words,
      });
    });
    const title = h("p", {}, owner && mark(/** @type {Side} */ (owner)), ` ${name} into the`);
    const element = h(
      "div",
      { class: "stack tight" },
      title,
      h("div", { class: "choices", "data-repeats": true }, holes),
    );
    return { owner, most, holes, element };
  });
  const sequence = h("ol", { class: "sequence", "aria-live": "polite" });
  const dead = h("input", { type: "checkbox", checked: kept?.dead, onchange: () => show(drops) });
  const clear = button("Start over", () => show([]));
  const done = button("Score it", score, { class: "primary" });

  /** @param {Drop[]} now */
  function show(now) {
    drops = now;
    draft?.keep("knock-in", { drops, dead: dead.checked });
    for (const { owner, most, holes } of groups) {
      const used = drops.filter((drop) => drop.owner === owner).length;
      for (const hole of holes) hole.disabled = used >= most;
    }
    fill(
      sequence,
      drops.map((drop) => h("li", {}, drop.words)),
    );
    dead.disabled = drops.some((drop) => !drop.owner);
    clear.disabled = !drops.length;
    done.disabled = !drops.some((drop) => drop.owner);
  }

  function score() {
    const parts = drops.map(({ owner, hole }) => `${owner}${hole}`);
    if (!dead.disabled) parts.unshift(dead.checked ? "x" : "0");
    const label = `Knock-in (${drops.map((drop) => drop.words).join(", ")})`;
    const began = draft?.finish();
    box.close();
    referee.send({ kind: "play", body: { play: parts.join("+") }, label, began });
  }

  show(kept?.drops ?? []);
  const box = dialog(
    "Knock-in",
    draft?.late && h("p", { class: "notice" }, MOVED_ON),
    h("p", {}, "Tap each washer that dropped, in the order that they fell."),
    sequence,
    groups.map((group) => group.element),
    checkLabel(dead, "The thrown washer went off the board"),
    h("div", { class: "pair" }, clear, done),
  );
  box.addEventListener("close", () => draft?.entry("knock-in") && draft.finish());
}
