// Throwing by finger or mouse: push the weight up from the near end, or point at the table.

import { $ } from "../../lib/dom.js";
import { SIDE } from "../woodwork.js";

const SLACK_PX = 20; // until it has been pushed this far, the weight only slides along the end
const FLICK_MS = 280; // a push that is over this soon, and still moving, is a flick
const FLICK_PX_PER_MS = 0.45;
const LAST_MS = 80; // a flick's speed is measured over its last moments

/**
 * @typedef {object} Thrower
 * @property {() => boolean} ready
 * @property {() => Weight[]} weights on the table, the likeliest to be knocked first
 * @property {() => void} release
 */

/** @param {HTMLElement} host @param {import("./hand.js").Table} table @param {TableSpec} spec @param {import("./hand.js").Hand} hand @param {Thrower} thrower */
export function followPointer(host, table, spec, hand, thrower) {
  /** @type {{pointer: number, move: (event: PointerEvent) => void, end: (event: PointerEvent) => void} | null} */
  let gesture = null;

  /** A tap on a weight lines up a knock. Anywhere else is where to stop. @param {PointerEvent} down */
  function pointing(down) {
    /** @param {PointerEvent} event */
    const move = (event) => {
      const spot = table.spotAt(event, SIDE + 1);
      if (!spot) return;
      /** @param {Spot} weight */
      const gap = (weight) =>
        Math.hypot(weight.distance - spot.distance, weight.offset - spot.offset);
      const [nearest] = [...thrower.weights()].sort((one, other) => gap(one) - gap(other));
      const hit = nearest && gap(nearest) < 0.75 * spec.diameter;
      hand.aimAt(hit ? nearest : spot, Boolean(hit));
    };
    return { pointer: down.pointerId, move, end() {} };
  }

  /** @param {PointerEvent} down */
  function pushing(down) {
    const near = $(".near", host).getBoundingClientRect();
    const inch = near.width / (spec.width + 2 * SIDE);
    const travel = Math.min(380, 0.68 * host.clientHeight);
    const before = hand.line();
    /** The pointer since the push began. @type {PointerEvent[]} */
    let trail = [];
    let resting = down;

    /** @param {PointerEvent} event */
    function move(event) {
      const pushed = down.clientY - event.clientY - SLACK_PX;
      if (pushed <= 0) {
        [trail, resting] = [[], event];
        return hand.set({ ...before, from: (event.clientX - near.x - near.width / 2) / inch });
      }
      trail.push(event);
      const aim = hand.line().from + (event.clientX - resting.clientX) / inch;
      hand.set({ aim, power: pushed / travel });
    }

    /** @param {PointerEvent} up */
    function end(up) {
      if (up.type === "pointercancel") return hand.set(before);
      if (!trail.length) return;
      const since = [resting, ...trail].find((one) => up.timeStamp - one.timeStamp <= LAST_MS);
      if (since && up.timeStamp - trail[0].timeStamp < FLICK_MS) flick(since, up);
      thrower.release();
    }

    /** @param {PointerEvent} since @param {PointerEvent} up */
    function flick(since, up) {
      const speed = (since.clientY - up.clientY) / Math.max(8, up.timeStamp - since.timeStamp);
      if (speed < FLICK_PX_PER_MS) return;
      const lean = (up.clientX - resting.clientX) / (resting.clientY - up.clientY);
      // An easy flick reaches the 3, and it takes one three times as fast to knock hard.
      const power = 0.58 + 0.24 * Math.log(speed / 1.5);
      hand.set({ aim: hand.line().from + (lean * travel) / inch, power });
    }

    return { pointer: down.pointerId, move, end };
  }

  host.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary || !thrower.ready()) return;
    const atTheEnd = /** @type {Element} */ (event.target).closest(".near");
    host.setPointerCapture(event.pointerId);
    gesture = atTheEnd ? pushing(event) : pointing(event);
    gesture.move(event);
  });
  host.addEventListener("pointermove", (event) => {
    if (event.pointerId === gesture?.pointer) gesture.move(event);
  });
  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
    host.addEventListener(kind, (event) => {
      if (event.pointerId !== gesture?.pointer) return;
      gesture.end(event);
      gesture = null;
    });
  }
}
