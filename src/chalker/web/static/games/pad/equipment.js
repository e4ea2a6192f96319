// What the washers are thrown at: a box with a cup, a pit, or a board with a row for each hole.

import { h } from "../../lib/dom.js";

/** @typedef {Api["HoleView"]} Hole */

/** Places on which a washer lies, and does not drop out of sight. */
const FLAT = /^(box|board|top|deck|rim|edge|ledge|lean|hang)/i;

/** A hole's name, or else its value. @param {Hole} hole */
export function holeWord({ name, value }) {
  return name ?? `${value}`;
}

/** @param {Hole[]} holes */
function lookOf(holes) {
  if (holes.some(({ name }) => name?.toLowerCase() === "box")) return "box";
  const sunk = holes.filter(({ name }) => !FLAT.test(name ?? ""));
  const cup = holes.length === 1 || sunk[0]?.name?.toLowerCase() === "cup";
  return sunk.length === 1 && cup ? "pit" : "holes";
}

/** The picture of a hole. @param {Hole} hole */
export function face({ name, value }) {
  const kind = [FLAT.test(name ?? "") && "flat", value < 0 && "costs", name && "named"];
  const figure = `${value}`.replace("-", "−");
  const long = figure.length > 2 && "long";
  return h(
    "span",
    { class: ["face", ...kind, long].filter(Boolean).join(" ") },
    figure,
    name && h("small", {}, name),
  );
}

/**
 * @param {Hole[]} holes
 * @param {(hole: Hole, at: number) => Child[]} row what is red's, the hole, and what is blue's
 * @param {HTMLElement} [foot]
 */
export function equipment(holes, row, foot) {
  const look = lookOf(holes);
  const farthestFirst = [...holes].reverse();
  if (holes.some(({ name, value }) => name || value < 0))
    farthestFirst.sort((one, other) => other.value - one.value);
  const element = h(
    "div",
    {
      class: `board ${look}`,
      role: "group",
      "aria-label": `The ${look === "holes" ? "board" : look}`,
    },
    farthestFirst.map((hole) => h("div", { class: "hole-row" }, row(hole, holes.indexOf(hole)))),
    foot,
  );
  // A cup is given more room than a flat place, but only out of what is spare.
  const shares = farthestFirst.map(({ name }) => (FLAT.test(name ?? "") ? 3 : 5));
  element.style.gridTemplateRows = `${shares.map((share) => `minmax(44px, ${share}fr)`).join(" ")} auto`;
  element.classList.toggle("uneven", shares.includes(3));
  element.style.setProperty("--least", `${46 * holes.length + (foot ? 26 : 0)}px`);
  return element;
}
