// A position as it is written in the address, so that it can be kept or sent to someone.

import { field } from "../lib/dom.js";

// Red leads in the 3, in the open, with Blue's hammer to come: knock, or block?
const EXAMPLE = "weights=A@4,-4+B@9,4+B@22,-1&to_come=1&level=strong&score=11-11";
const CHOICES = ["side", "to_come", "level", "wax", "restitution"];
const WEIGHT = /^([AB])@(-?\d*\.?\d+)(?:,(-?\d*\.?\d+))?$/i;

/**
 * Sets the form, and returns the weights and whatever could not be read.
 * The server has chosen the rules, if it could.
 * @param {HTMLFormElement} form
 */
export function readAddress(form) {
  const asked = new URLSearchParams(location.search || EXAMPLE);
  /** @param {string} name */
  const text = (name) => asked.get(name) ?? "";
  /** @type {string[]} */
  const unread = [];

  if (!form.querySelector("[name=rules] [selected]")) {
    for (const [name, given] of asked)
      if (name === "rules" || name === "set") unread.push(`${name}=${given}`);
  }
  for (const name of CHOICES.filter(text)) {
    const control = field(form, name);
    const usual = control.value;
    control.value = text(name);
    if (!control.value) {
      control.value = usual;
      unread.push(`${name}=${text(name)}`);
    }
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
  return { weights, unread, toComeGiven: Boolean(text("to_come")) };
}

/**
 * House rules are written out, so that the address outlasts them and works at another club.
 * @param {HTMLFormElement} form @param {{rules: string, options: object}} game @param {Weight[]} weights
 */
export function writeAddress(form, { rules, options }, weights) {
  /** @param {string} name */
  const value = (name) => encodeURIComponent(field(form, name).value || 0);
  const parts = [
    `weights=${weights.map((one) => `${one.side}@${one.distance},${one.offset}`).join("+")}`,
    `rules=${rules}`,
    ...Object.entries(options).map(([key, set]) => `set=${key}=${encodeURIComponent(set)}`),
    ...CHOICES.filter((name) => field(form, name).value).map((name) => `${name}=${value(name)}`),
    `score=${value("scoreA")}-${value("scoreB")}`,
  ];
  const game = new URLSearchParams(location.search).get("game");
  if (game) parts.push(`game=${encodeURIComponent(game)}`);
  history.replaceState(null, "", `?${parts.join("&")}`);
}
