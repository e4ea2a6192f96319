// The board in perspective, and where things lie on it. The stage is 100 wide and 120 high.

import { svg } from "../lib/dom.js";

/** @typedef {{x: number, y: number, size: number}} Spot a centre and a width, on the stage */

const NEAR_Y = 105;
const FAR_Y = 6;
const HALF_WIDTH = 29; // at the near end
const FAR_SCALE = 0.64;
export const WASHER = 9;

/** @param {number} along 0 at the near end, 1 at the far @param {number} across -1 to 1 @param {number} size at the near end @returns {Spot} */
function spot(along, across, size = 0) {
  const scale = 1 / (1 + along * (1 / FAR_SCALE - 1));
  const y = NEAR_Y + ((FAR_Y - NEAR_Y) * (1 - scale)) / (1 - FAR_SCALE);
  return { x: 50 + across * HALF_WIDTH * scale, y, size: size * scale };
}

/** Nearest first. @param {number} count */
export function holeSpots(count) {
  const size = Math.min(29, 96 / count);
  return Array.from({ length: count }, (_, n) => spot(0.96 * ((n + 0.48) / count), 0, size));
}

/** Where a side's nth miss lies: scattered, but the same on every screen. @param {number} i @param {number} n */
export function lyingSpot(i, n) {
  const along = 0.06 + 0.86 * ((0.3 + 0.37 * i + 0.618 * n) % 1);
  return spot(along, (i ? 1 : -1) * (0.66 + 0.04 * (n % 3)), WASHER);
}

/** @param {HTMLElement} element @param {Spot} at */
export function put(element, at) {
  for (const [name, value] of Object.entries(at))
    element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** @param {string} kind @param {number[][]} corners */
function face(kind, corners) {
  return svg("polygon", { class: `yard-${kind}`, points: corners.join(" ") });
}

/** The corners of the top, or of what lies inside a rim. @param {number} rim */
function corners(rim) {
  const [near, far, side] = [rim / 6, 1 - rim / 3.5, 1 - rim];
  const spots = [spot(near, -side), spot(near, side), spot(far, side), spot(far, -side)];
  return spots.map(({ x, y }) => [x, y]);
}

export function boardPicture() {
  const top = corners(0);
  const [left, right] = top;
  const shadow = top.map(([x, y]) => [50 + (x - 50) * 1.1, y + 3 + y / 15]);
  return svg(
    "svg",
    { viewBox: "0 0 100 120", "aria-hidden": "true" },
    face("shadow", shadow),
    face("front", [left, right, [right[0] - 0.6, NEAR_Y + 7], [left[0] + 0.6, NEAR_Y + 7]]),
    face("rim", top),
    face("carpet", corners(0.09)),
  );
}
