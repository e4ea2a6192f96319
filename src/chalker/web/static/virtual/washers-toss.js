// One washer's flight: up from the hand, down on the board, and into a hole or not.

import { h, sleep, times } from "../lib/dom.js";
import { washer } from "../lib/sides.js";
import { put, WASHER } from "./washers-board.js";

/** @typedef {import("./washers-board.js").Spot} Spot */

const FLIGHT_MS = 650;
const SLIDE_MS = 260;
const STEPS = 16;
const HAND = { x: 50, y: 135, size: 24 };

/** @param {Spot} at @param {number} [opacity] */
function frame({ x, y, size }, opacity = 1) {
  const shift = `translate(calc(${x} * var(--u)), calc(${y} * var(--u)))`;
  return { transform: `${shift} scale(${size / WASHER})`, opacity };
}

/** @param {Spot} to @param {number} part of the flight @param {number} height */
function onTheWay(to, part, height) {
  /** @param {keyof Spot} key */
  const between = (key) => HAND[key] + (to[key] - HAND[key]) * (1 - (1 - part) ** 1.4);
  const lift = 4 * part * (1 - part) * height;
  return { x: between("x"), y: between("y") - lift, size: between("size") + lift / 8 };
}

/** @param {HTMLElement} element @param {Keyframe[]} frames @param {number} duration @param {string} [easing] */
function move(element, frames, duration, easing) {
  element.animate(frames, { duration, easing, fill: "forwards" });
  // A timer, as an animation never ends on a page that is hidden.
  return sleep(duration);
}

/**
 * It `drops` in a hole, or `lies` on the board, or with neither it goes off the side.
 * @param {HTMLElement} stage @param {Side} side @param {{aim?: Spot, drops?: Spot, lies?: Spot}} where
 */
export async function toss(stage, side, { aim, drops, lies }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const way = side === "A" ? -1 : 1;
  const end = drops ?? lies ?? { x: 50 + way * 42, y: (aim?.y ?? 70) - 6, size: 7 };
  const near = drops ?? aim ?? end;
  const size = WASHER * (0.62 + near.y / 275);
  const wide = drops || !aim ? 0 : way * near.size * 0.55;
  const lands = { x: near.x + wide, y: near.y + near.size * (drops ? 0.5 : 0.2), size };

  const start = { x: 0, y: 0, size: WASHER };
  const flying = put(washer(side, "yard-washer"), start);
  const shadow = put(h("span", { class: "yard-shade" }), start);
  stage.append(shadow, flying);
  /** @param {number} height */
  const arc = (height) => times(STEPS + 1, (n) => frame(onTheWay(lands, n / STEPS, height)));
  move(shadow, arc(0), FLIGHT_MS);
  await move(flying, arc(26), FLIGHT_MS);
  shadow.remove();
  const rest = drops ? { ...drops, size } : end;
  await move(flying, [frame(lands), frame(rest)], SLIDE_MS, "ease-out");
  if (drops) {
    const ring = put(h("span", { class: "yard-ring" }), drops);
    stage.append(ring);
    move(ring, [{ opacity: 1 }, { opacity: 0, transform: "scale(1.5)" }], SLIDE_MS, "ease-out");
  }
  const gone = frame({ ...rest, y: rest.y + (drops ? 3 : 0), size: rest.size * 0.7 }, 0);
  if (!lies) await move(flying, [frame(rest), gone], SLIDE_MS, "ease-in");
}
