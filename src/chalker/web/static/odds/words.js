// Chances in words. While a game goes on, nothing is shown as certain.

import { sentence } from "../lib/dom.js";

/** @param {number} chance @param {number} [places] */
export function percent(chance, places = 0) {
  const least = 10 ** -places;
  const shown = (chance * 100).toFixed(places);
  if (Number(shown) <= 0) return `<${least}%`;
  return Number(shown) >= 100 ? `>${100 - least}%` : `${shown}%`;
}

/** Both sides' chances, rounded so that they add up. @param {Pair<number>} win */
export function percents([a]) {
  const rounded = Math.round(a * 100);
  return [percent(rounded / 100), percent((100 - rounded) / 100)];
}

/** What the odds take each player's skill from. @param {Api["SkillBasis"][][]} skills */
export function basisWords(skills) {
  return skills
    .flat()
    .map(({ name, basis }) => sentence(`${name}: ${basis}`))
    .join(" ");
}

/** @param {NoOdds} odds */
export function noOddsWords({ reason, detail }) {
  return sentence(reason === "endless" ? detail : `no odds: ${detail}`); // that one says so itself
}
