// A position as it is written in the address, so that it can be kept or sent to someone.

import { field } from "../lib/dom.js";

// Red leads in the 3, in the open, with Blue's hammer to come: knock, or block?
const EXAMPLE = "weights=A@4,-4+B@9,4+B@22,-1&to_come=1&level=strong&score=11-11";
const CHOICES = ["rules", "side", "to_come", "level", "wax"];
const WEIGHT = /^([AB])@(-?\d*\.?\d+)(?:,(-?\d*\.?\d+))?$/i;

/**
 * Sets the form, and returns the weights and whatever could not be read.
 * @param {HTMLFormElement} form @param {() => void} chose called after each choice, as one may depend on another
 */
export function readAddress(form, chose) {
  const asked = new URLSearchParams(location.search || EXAMPLE);
  /** @param {string} name */
  const text = (name) => asked.get(name) ?? "";
  /** @type {string[]} */
  const unread = [];

  for (const name of CHOICES) {
    const select = field(form, name);
    const usual = select.value;
    if (text(name)) select.value = text(name);
    if (!select.value) {
      select.value = usual;
      unread.push(`${name}=${text(name)}`);
    }
    chose();
  }
  const score = text("score").match(/^(-?\d+)-(-?\d+)$/);
  if (score) [, field(form, "scoreA").value, field(form, "scoreB").value] = score;
  else if (text("score")) unread.push(`score=${text("score")}`);

  /** @type {Weight[]} */
  const weights = [];
  for (const word of text("weights").match(/[^\s+]+/g) ?? []) {
    const [, side, distance, offset = 0] = word.match(WEIGHT) ?? [];
    const spot = { distance: Number(distance), offset: Number(offset) };
    if (side) weights.push({ side: /** @type {Side} */ (side.toUpperCase()), ...spot });
    else unread.push(word);
  }
  return { weights, unread };
}

/** @param {HTMLFormElement} form @param {Weight[]} weights */
export function writeAddress(form, weights) {
  /** @param {string} name */
  const value = (name) => encodeURIComponent(field(form, name).value || 0);
  const parts = [
    `weights=${weights.map((one) => `${one.side}@${one.distance},${one.offset}`).join("+")}`,
    ...CHOICES.map((name) => `${name}=${value(name)}`),
    `score=${value("scoreA")}-${value("scoreB")}`,
  ];
  history.replaceState(null, "", `?${parts.join("&")}`);
}
