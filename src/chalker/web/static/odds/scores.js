// The score that a form asks about.

import { field } from "../lib/dom.js";
import { COLOURS, SIDES } from "../lib/sides.js";

/** An empty field is 0. Throws at what is no score. @param {HTMLFormElement} form */
export function typedScore(form) {
  return SIDES.map((side, i) => {
    const { value, validity } = field(form, `score${side}`);
    if (validity.badInput || !Number.isSafeInteger(Number(value)))
      throw new Error(`${COLOURS[i]}'s score must be a whole number, like 12`);
    return Number(value);
  });
}
