// Changing the weights that are on the table: by dragging one, or in a list.

import { dialog } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { colourOf, mark } from "../../lib/sides.js";

/** @typedef {import("./frame.js").Placed} Placed */

const DRAG_STARTS = 24; // pixels; a thumb that slips less than this has tapped

/** @param {Zone} zone */
export function zoneWords(zone) {
  return zone === "H" ? "hanger" : zone === "C" ? "corner hanger" : `in the ${zone}`;
}

/** @param {Placed} weight */
export function weightWords({ side, zone }) {
  return `${colourOf(side)} ${zoneWords(zone)}`;
}

/** @param {Ruled} ruled */
export function rulingWords({ counts, points, why }) {
  return counts ? `counts ${points}` : why;
}

/** A browser sends no click for a finger that has moved much. @param {PointerEvent} down @param {PointerEvent} up */
function slipped(down, up) {
  return Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > 6;
}

/** @param {HTMLElement} element @param {(x: number, y: number) => void} tapped @param {(x: number, y: number) => void} dropped */
export function draggable(element, tapped, dropped) {
  /** @type {PointerEvent | null} */
  let down = null;
  let dragged = false;
  /** A press that waits for its click, so that the rule about double taps holds. @type {PointerEvent | null} */
  let still = null;

  function settle() {
    down = null;
    element.style.transform = "";
    element.classList.remove("dragged");
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    [down, still] = [event, null];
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
    const began = down;
    settle();
    if (began && dragged) dropped(event.clientX, event.clientY);
    else if (began && slipped(began, event)) tapped(began.clientX, began.clientY);
    else still = began;
  });
  element.addEventListener("pointercancel", settle);
  element.addEventListener("click", () => still && tapped(still.clientX, still.clientY));
}

/**
 * Everything that dragging does, for a keyboard too, and dead heats. Returns a function that redraws it.
 * @param {() => import("./frame.js").Frame} current
 * @param {(weight: Placed) => Ruled | undefined} ruling
 * @param {boolean} ordered whether the order matters in this game
 * @param {(change: () => void) => void} edit
 */
export function editWeights(current, ruling, ordered, edit) {
  const list = h("ol", { class: "weight-list" });
  /** @type {Map<Placed, ReturnType<typeof row>>} */
  const rows = new Map();

  /** @param {Placed} weight */
  function row(weight) {
    const near = () => current().neighbours(weight);
    /** @param {string} sign @param {string} label @param {() => void} change */
    const tool = (sign, label, change) =>
      button(sign, () => edit(change), {
        class: "icon",
        title: label,
        "aria-label": `${label}: ${weightWords(weight)}`,
      });
    const ahead = tool("↑", "Move ahead", () => current().put(weight, weight.zone, near()[0]));
    const back = tool("↓", "Move back", () => current().put(weight, weight.zone, near()[2]));
    const level = tool("=", "Dead heat with the one ahead", () => {
      weight.level = !weight.level;
    });
    const off = tool("✕", "Take off", () => current().remove(weight));
    const note = h("small");
    const words = h("span", {}, mark(weight.side), ` ${weightWords(weight)}`, note);
    return {
      element: h("li", {}, words, ordered && [ahead, back, level], off),
      show() {
        const [before, behind] = near();
        ahead.disabled = level.disabled = !before;
        back.disabled = !behind;
        level.ariaPressed = `${weight.level}`;
        const ruled = ruling(weight);
        fill(note, ruled && rulingWords(ruled));
      },
    };
  }

  function draw() {
    const { weights } = current();
    if (!weights.length || !box.open) return box.close();
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const shown = weights.map((weight) => {
      const one = rows.get(weight) ?? row(weight);
      rows.set(weight, one);
      one.show();
      return one.element;
    });
    if (shown.length === list.children.length && shown.every((li, n) => list.children[n] === li))
      return;
    const within = list.contains(focused);
    fill(list, shown);
    if (within) (focused?.isConnected && !focused.matches(":disabled") ? focused : done).focus();
  }

  const done = button("Done", () => box.close(), { class: "primary big" });
  const box = dialog(
    "The weights",
    ordered &&
      h("p", {}, "From the far end back. ↑ and ↓ move one in its zone, and = marks a dead heat."),
    list,
    h("div", { class: "dock" }, done),
  );
  draw();
  return draw;
}
