// The coach's numbers in words.

import { COLOURS } from "../lib/sides.js";

export const KINDS = {
  draw: "Draw",
  block: "Block",
  knock: "Knock",
  tap: "Tap",
  away: "Throw away",
};

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/** @param {number} offset */
export function aimWords(offset) {
  const inches = Math.round(Math.abs(offset) * 2) / 2;
  return inches ? `${inches}″ ${offset < 0 ? "left" : "right"}` : "centre";
}

/** Where a weight would stop if it met nothing. @param {number} distance */
export function reachWords(distance) {
  const inches = Math.round(Math.abs(distance));
  return inches ? `${inches}″ ${distance < 0 ? "past" : "short"}` : "the end";
}

/** How to throw it. @param {Shot} shot @param {TableSpec} table */
export function howWords({ speed, angle, from }, { length, deceleration }) {
  const aim = from + length * Math.tan((angle * Math.PI) / 180);
  const stop = length - speed ** 2 / (2 * deceleration);
  const pace = `to stop ${Math.round(stop) ? "" : "at "}${reachWords(stop)}`;
  return `From ${aimWords(from)}, aim ${aimWords(aim)}, with the speed ${pace}.`;
}

/** @param {Pair<number>} points */
export function lyingWords(points) {
  const each = points.flatMap((count, i) => (count ? `${COLOURS[i]} scores ${count}` : []));
  return `As they lie, ${each.join(" and ") || "nobody scores"}.`;
}

/** @param {Pair<number>} points */
export function pointsWords(points) {
  return `Points on average: ${points.map((mean, i) => `${COLOURS[i]} ${mean.toFixed(1)}`).join(", ")}.`;
}
