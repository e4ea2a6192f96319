// Changing a weight that is on the table: by dragging it, or from its menu.

import { dialog } from "../lib/dialogs.js";
import { button, h, sentence } from "../lib/dom.js";
import { COLOURS, SIDES } from "../lib/sides.js";

const DRAG_STARTS = 8; // pixels

/** @param {Zone} zone */
export function zoneWords(zone) {
  return zone === "H" ? "hanger" : zone === "C" ? "corner hanger" : `in the ${zone}`;
}

/** @param {HTMLElement} element @param {() => void} tapped @param {(x: number, y: number) => void} dropped */
export function draggable(element, tapped, dropped) {
  /** @type {PointerEvent | null} */
  let down = null;
  let dragged = false;

  function settle() {
    down = null;
    element.style.transform = "";
    element.classList.remove("dragged");
  }

  element.addEventListener("pointerdown", (event) => {
    down = event;
    dragged = false;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!down) return;
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    dragged ||= Math.hypot(dx, dy) > DRAG_STARTS;
    if (!dragged) return;
    element.classList.add("dragged");
    element.style.transform = `translate(${dx}px, ${dy}px) scale(1.2)`;
  });
  element.addEventListener("pointerup", (event) => {
    const moved = down && dragged;
    settle();
    if (moved) dropped(event.clientX, event.clientY);
  });
  element.addEventListener("pointercancel", settle);
  element.addEventListener("click", (event) => (dragged && event.detail ? null : tapped()));
}

/**
 * Everything that dragging does, for a keyboard too, and dead heats.
 * @param {import("./frame.js").Frame} frame
 * @param {import("./frame.js").Placed} weight
 * @param {Ruled | undefined} ruled
 * @param {{ordered: boolean, most: number}} game whether order matters, and the weights a side
 * @param {(change: () => void) => void} edit
 */
export function weightMenu(frame, weight, ruled, { ordered, most }, edit) {
  const [ahead, behind, further] = frame.neighbours(weight);
  /** @param {string} label @param {() => void} change */
  const choice = (label, change) =>
    button(label, () => {
      box.close();
      edit(change);
    });
  const rival = ahead ? weight : behind;
  const toggleLevel = () => {
    if (rival) rival.level = !rival.level;
  };
  const levelWith = `Dead heat with the one ${ahead ? "ahead" : "behind"}`;
  const box = dialog(
    `${COLOURS[SIDES.indexOf(weight.side)]} ${zoneWords(weight.zone)}`,
    ruled &&
      h("p", {}, sentence(ruled.counts ? `it counts ${ruled.points}` : `it is ${ruled.why}`)),
    ordered && [
      ahead && choice("Move ahead", () => frame.put(weight, weight.zone, ahead)),
      behind && choice("Move back", () => frame.put(weight, weight.zone, further)),
      rival && choice(rival.level ? "Not a dead heat" : levelWith, toggleLevel),
    ],
    frame.count(weight.side) < most &&
      choice("Add another here", () => frame.put({ ...weight }, weight.zone)),
    choice("Take it off", () => frame.remove(weight)),
  );
}
