// The parts that a secretary's forms are made of.

import { button, h } from "../lib/dom.js";

/** @param {string | number} chosen @param {[string | number, string][]} options values and their words */
export function choice(chosen, options) {
  const each = options.map(([value, words]) =>
    h("option", { value, selected: `${value}` === `${chosen}` }, words),
  );
  return h("select", {}, each);
}

/** @param {number} value @param {number} min @param {number} max */
export const number = (value, min, max) =>
  h("input", { type: "number", value, min, max, required: true });

/** @param {string} name @param {string | null | undefined} value @param {Record<string, unknown>} [more] */
export const text = (name, value, more) =>
  h("input", { name, value, maxlength: 100, autocomplete: "off", ...more });

/** @param {string} words @param {HTMLElement} control */
export const half = (words, control) => h("label", {}, words, control);

/** @param {string} words @param {HTMLElement} control */
export const whole = (words, control) => h("label", { class: "whole" }, words, control);

/** @param {string} words */
export const hint = (words) => h("small", { class: "whole" }, words);

/** @param {...(Child | Child[])} fields */
export const grid = (...fields) => h("div", { class: "league-fields" }, ...fields);

/** It opens if the browser finds a fault in it. @param {string} title @param {...(Child | Child[])} fields */
export function fold(title, ...fields) {
  const box = h("details", {}, h("summary", {}, title), grid(...fields));
  box.addEventListener("invalid", () => box.setAttribute("open", ""), true);
  return box;
}

/** Dates or times, with a button for one more. An empty one is left out. @param {"date" | "time"} type @param {string} words @param {string} more @param {string[]} values */
export function several(type, words, more, values) {
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  const adder = button(more, () => add("").focus());
  const element = h("div", { class: "league-fields whole" }, adder);
  /** @param {string} value */
  function add(value) {
    const input = h("input", { type, value });
    inputs.push(input);
    adder.before(half(inputs.length > 1 ? `${words} ${inputs.length}` : words, input));
    return input;
  }
  for (const value of values) add(value);
  return { element, add, values: () => inputs.flatMap((input) => input.value || []) };
}

/** Today on this device's clock. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}
