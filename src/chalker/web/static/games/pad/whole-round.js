// A round entered afterwards, from what lies in each hole. The referee refuses if order matters.

import { button, h } from "../../lib/dom.js";
import { formDialog } from "../../lib/forms.js";
import { mark, SIDES } from "../../lib/sides.js";
import { MOVED_ON, throwerNames } from "./words.js";

/** @param {View} view @param {boolean} stale @param {Referee} referee */
export function askWholeRound(view, stale, referee) {
  const { holes, throws } = /** @type {WashersView} */ (view.washers);
  const names = throwerNames(view, stale);
  const { draft } = referee;
  const counts = draft?.entry("round") ?? [{}, {}];
  draft?.keep("round", counts);

  /** @param {number} i @param {number} hole */
  function counter(i, hole) {
    const shown = h("output", { "aria-label": `${names[i]} in the ${hole}` }, counts[i][hole] ?? 0);
    /** @param {number} by */
    const step = (by) => () => {
      const count = (counts[i][hole] ?? 0) + by;
      const all = Object.values(counts[i]).reduce((sum, each) => sum + each, by);
      if (count < 0 || all > throws) return;
      counts[i][hole] = count;
      shown.textContent = `${count}`;
      draft?.keep("round", counts);
    };
    const whose = `${names[i]} in the ${hole}`;
    return h(
      "div",
      { class: "counter", "data-repeats": true },
      button("−", step(-1), { class: "icon", "aria-label": `One fewer for ${whose}` }),
      shown,
      button("+", step(1), { class: "icon", "aria-label": `One more for ${whose}` }),
    );
  }

  async function score() {
    const sides = counts.map((side, i) => {
      const drops = Object.entries(side).flatMap(([hole, count]) => Array(count).fill(hole));
      return `${names[i]}: ${drops.join(", ") || "none"}`;
    });
    const label = `Round (${sides.join("; ")})`;
    const began = draft?.finish();
    const refusal = await referee.send({ kind: "round", body: { holes: counts }, label, began });
    if (!refusal) return;
    if (box.open) draft?.keep("round", counts, began);
    throw new Error(refusal);
  }

  const [a, b] = SIDES.map((side, i) => h("strong", {}, mark(side), " ", names[i]));
  const rows = holes.map(({ value }) => [counter(0, value), h("b", {}, value), counter(1, value)]);
  const box = formDialog(
    "Whole round",
    "Score the round",
    score,
    draft?.late && h("p", { class: "notice" }, MOVED_ON),
    h(
      "p",
      {},
      "Count the washers in each hole, cancelled ones too. If one was knocked in, enter the round throw by throw.",
    ),
    h("div", { class: "counts-grid" }, a, h("span"), b, rows.reverse().flat()),
  );
  box.addEventListener("close", () => draft?.entry("round") && draft.finish());
}
