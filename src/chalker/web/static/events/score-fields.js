// The boxes in which a game's final score is typed, for a match or a league's fixture.

import { h } from "../lib/dom.js";
import { mark, SIDES } from "../lib/sides.js";

/** @typedef {{score?: number[] | null, winner: number | null}} Final */

/** The winner of a game whose score may not tell. @param {Final} game @param {number} target */
function namedWinner({ score, winner }, target) {
  if (!score || winner === null) return null;
  return score[winner] >= target && score[winner] > score[1 - winner] + 1 ? null : winner;
}

/** @param {string[]} names */
export function scoreHeadings(names) {
  const each = SIDES.map((side, i) => h("strong", {}, mark(side), " ", names[i]));
  return h("div", { class: "scores" }, each);
}

/**
 * @param {{names: string[], target: number, outright: boolean}} game
 * @param {string} which follows a side's name in its box's label @param {Final} was
 */
export function scoreFields({ names, target, outright }, which, was, required = false) {
  const inputs = names.map((name, i) =>
    h("input", {
      type: "number",
      value: was.score?.[i],
      required,
      oninput: showTie,
      "aria-label": `${name}${which}`,
    }),
  );
  const named = namedWinner(was, target);
  const options = names.map((name, i) =>
    h("option", { value: SIDES[i], selected: named === i }, name),
  );
  const unnamed = h("option", { value: "" });
  const first = h("select", {}, unnamed, options);
  const question = h("span", {});
  const tie = h("label", {}, question, first);

  function showTie() {
    const tied = inputs.every((input) => input.value === `${target}`);
    tie.hidden = !tied && !outright;
    const how = outright ? "Who won?" : "Who got there first?";
    question.textContent = tied ? `Both are on ${target}. ${how}` : "Won outright by";
    unnamed.textContent = tied ? "Choose" : "Neither: the score decides";
  }

  /** Null if the game was left empty. */
  function read() {
    if (inputs.every((input) => !input.value)) return null;
    if (inputs.some((input) => !input.value)) throw new Error("give both scores of each game");
    const winner = tie.hidden || !first.value ? null : first.selectedIndex - 1;
    return { score: inputs.map((input) => Number(input.value)), winner };
  }

  showTie();
  return { read, parts: [h("div", { class: "scores" }, inputs), tie] };
}
