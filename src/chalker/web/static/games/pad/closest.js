// The closest washer: one tap says whose it is, and with `each` how many.

import { button, h, times } from "../../lib/dom.js";
import { colourOf, mark, SIDES } from "../../lib/sides.js";

const NEITHER = "-";

/** @param {string} near what follows `near=` @param {boolean} [each] */
export function nearWords(near, each = near.length > 1) {
  if (near === NEITHER) return "Neither is closest";
  const colour = colourOf(/** @type {Side} */ (near[0]));
  return each ? `${colour} has the ${near.length} closest` : `${colour} is closest`;
}

/** @param {WashersView} washers @param {(near: string) => void} choose */
export function closestInput({ closest, throws }, choose) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  /** @param {string} near @param {Child[]} label */
  function choice(near, ...label) {
    const one = button(label, () => choose(near), { "aria-label": nearWords(near, closest?.each) });
    buttons.set(near, one);
    return one;
  }
  const [a, b] = SIDES.map((side) =>
    h(
      "div",
      { class: side.toLowerCase() },
      closest?.each
        ? times(throws, (n) => choice(side.repeat(n + 1), mark(side), n + 1))
        : choice(side, mark(side), colourOf(side)),
    ),
  );
  const title = closest?.each ? "Closest: whose, and how many?" : "Whose washer is closest?";
  const element = h(
    "div",
    { class: "closest", role: "group", "aria-label": title },
    h("p", { "aria-hidden": "true" }, title),
    a,
    choice(NEITHER, "Neither"),
    b,
  );
  return {
    element,
    /** @param {number[]} lying each side's washers that could be closest @param {string | null} [chosen] */
    show(lying, chosen) {
      for (const [near, one] of buttons) {
        one.disabled = !mayBeClosest(near, lying);
        if (chosen !== undefined) one.ariaPressed = `${near === chosen}`;
      }
    },
  };
}

/** @param {string} near @param {number[]} lying */
export function mayBeClosest(near, lying) {
  return near === NEITHER ? lying.some(Boolean) : near.length <= lying[near[0] === "A" ? 0 : 1];
}
