// A round entered afterwards, from what lies in each hole. The referee refuses if order matters.

import { button, fill, h } from "../../lib/dom.js";
import { formDialog } from "../../lib/forms.js";
import { mark, SIDES } from "../../lib/sides.js";
import { Counts } from "./counts.js";
import { holeWord } from "./equipment.js";
import { MOVED_ON, throwerNames } from "./words.js";

/** @param {View} view @param {boolean} stale @param {Referee} referee */
export function askWholeRound(view, stale, referee) {
  const washers = /** @type {WashersView} */ (view.washers);
  const names = throwerNames(view, stale);
  const { draft } = referee;
  const counts = new Counts(washers, { holes: draft?.entry("round") ?? [{}, {}] });
  draft?.keep("round", counts.holes);

  /** @param {number} i @param {Api["HoleView"]} hole */
  function counter(i, hole) {
    const whose = `${names[i]} in the ${holeWord(hole)}`;
    const shown = h("output", { "aria-label": whose }, counts.of(i, hole.value));
    /** @param {number} by */
    const step = (by) => () => {
      if (!counts.add(i, hole.value, by)) return;
      fill(shown, counts.of(i, hole.value));
      draft?.keep("round", counts.holes);
    };
    return h(
      "div",
      { class: "counter", "data-repeats": true },
      button("−", step(-1), { class: "icon", "aria-label": `One fewer for ${whose}` }),
      shown,
      button("+", step(1), { class: "icon", "aria-label": `One more for ${whose}` }),
    );
  }

  async function score() {
    const [body, label, began] = [counts.toJSON(), counts.label(names), draft?.finish()];
    const refusal = await referee.send({ kind: "round", body, label, began });
    if (!refusal) return;
    if (box.open) draft?.keep("round", counts.holes, began);
    throw new Error(refusal);
  }

  const [a, b] = SIDES.map((side, i) => h("strong", {}, mark(side), " ", names[i]));
  const rows = washers.holes.map((hole) => [
    counter(0, hole),
    h("b", {}, holeWord(hole)),
    counter(1, hole),
  ]);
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
