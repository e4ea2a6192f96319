// The end of the shuffleboard table: tap to place weights, see what counts, and call the frame.

import { why } from "../lib/dialogs.js";
import { button, fill, h } from "../lib/dom.js";
import { COLOURS, SIDES } from "../lib/sides.js";
import { Frame, ROWS, rowOf } from "./frame.js";
import { draggable, weightMenu, zoneWords } from "./weights.js";

/** @typedef {import("./frame.js").Placed} Placed */

const CLEARLY_ABOVE = 14; // pixels; a less certain tap goes behind, so tapping in order just works

/** @param {View} view @param {Referee} referee */
export function tableInput(view, referee) {
  const { values, can_fail, weights: most, ordered } = /** @type {TableView} */ (view.table);
  const corners = values.C !== values.H;
  let frame = new Frame();
  let stale = false;
  /** @type {Map<Placed, HTMLButtonElement>} */
  const drawn = new Map();
  /** @type {Map<Placed, Ruled>} */
  let rulings = new Map();

  const rows = ROWS.map((zone) => {
    const [a, b] = SIDES.map((side) => lane(side, zone));
    const [cornerA, cornerB] = SIDES.map((side) => zone === "H" && corners && lane(side, "C"));
    const worth = `${values[zone]}` !== zone && h("small", {}, `worth ${values[zone]}`);
    const name = zone === "H" ? values.H : [zone, worth];
    const label = h("span", { class: "zone-name", "aria-hidden": "true" }, name);
    return h("div", { class: `zone ${zone === "H" ? "edge" : ""}` }, cornerA, a, b, cornerB, label);
  });
  const table = h("div", { class: "table", role: "group", "aria-label": "The table" }, rows);
  const clear = button("Clear", () => begin());
  const call = button("", callFrame, { class: `big primary ${can_fail ? "whole" : "wide"}` });
  const fails = SIDES.map((side, i) =>
    button(`${COLOURS[i]} failed`, () => edit(() => frame.toggleFailed(side))),
  );
  const buttons = h("div", { class: "buttons" }, can_fail ? fails : [], clear, call);

  /** @param {Side} side @param {Zone} zone */
  function lane(side, zone) {
    const colour = COLOURS[SIDES.indexOf(side)];
    /** @param {MouseEvent} event */
    const add = (event) => {
      if (frame.count(side) >= most) return referee.say?.(`${colour} has only ${most} weights.`);
      const aheadOf = event.detail ? firstBelow(zone, event.clientY + CLEARLY_ABOVE) : undefined;
      edit(() => frame.put({ side, zone, level: false }, zone, aheadOf));
    };
    return button(zone === "C" ? "Corner" : zone === "H" ? "Hanger" : colour, add, {
      class: `lane ${side.toLowerCase()} ${zone === "C" ? "corner" : ""}`,
      "data-repeats": true,
      "aria-label": `Add ${colour.toLowerCase()} ${zoneWords(zone)}`,
    });
  }

  /** @param {Zone} zone @param {number} y @param {Placed} [except] */
  function firstBelow(zone, y, except) {
    return frame.inRow(zone).find((weight) => {
      const box = weight === except ? undefined : drawn.get(weight)?.getBoundingClientRect();
      return box && box.top + box.height / 2 > y;
    });
  }

  /** A weight dragged off the table is taken off. @param {Placed} weight @param {number} x @param {number} y */
  function drop(weight, x, y) {
    const { top, bottom, left, right, width } = table.getBoundingClientRect();
    if (y < top - 30 || y > bottom + 10) return edit(() => frame.remove(weight));
    const row = rows.findIndex((zone) => y <= zone.getBoundingClientRect().bottom);
    let zone = ROWS[row < 0 ? ROWS.length - 1 : row];
    if (zone === "H" && corners && Math.min(x - left, right - x) < width / 6) zone = "C";
    edit(() => frame.put(weight, zone, firstBelow(zone, y, weight)));
  }

  /** @param {Placed} weight */
  function weightButton(weight) {
    const element = button("", () => {}, { class: `weight ${weight.side.toLowerCase()}` });
    const tapped = () => weightMenu(frame, weight, rulings.get(weight), { ordered, most }, edit);
    draggable(element, tapped, (x, y) => drop(weight, x, y));
    drawn.set(weight, element);
    return element;
  }

  function draw() {
    for (const [weight, element] of drawn) {
      if (frame.weights.includes(weight)) continue;
      element.remove();
      drawn.delete(weight);
    }
    for (const line of table.querySelectorAll(".level-line")) line.remove();
    for (const zone of ROWS) drawRow(zone);
    SIDES.forEach((side, i) => {
      fails[i].ariaPressed = `${frame.failed.has(side)}`;
    });
    clear.disabled = frame.empty;
  }

  /** Spreads a row's weights down it in their order, and across each side's half. @param {Zone} zone */
  function drawRow(zone) {
    const row = rows[rowOf(zone)];
    const weights = frame.inRow(zone);
    const levels = weights.filter((weight) => !weight.level).length;
    let level = 0;
    for (const weight of weights) {
      if (!weight.level) level++;
      const top = `${levels > 1 ? 27 + (46 * (level - 1)) / (levels - 1) : zone === "H" ? 42 : 50}%`;
      const alike = weights.filter(
        (other) => other.side === weight.side && other.zone === weight.zone,
      );
      const step = Math.min(11.5, 27 / Math.max(1, alike.length - 1)) * alike.indexOf(weight);
      const fromEdge = weight.zone === "C" ? 5 + step / 2 : (zone === "H" ? 39 : 37) - step;
      const element = drawn.get(weight) ?? weightButton(weight);
      if (element.parentElement !== row) row.append(element);
      Object.assign(element.style, {
        top,
        left: `${weight.side === "A" ? fromEdge : 100 - fromEdge}%`,
      });
      if (weight.level)
        Object.assign(row.appendChild(h("span", { class: "level-line" })).style, { top });

      const ruled = rulings.get(weight);
      element.classList.toggle("counts", ruled?.counts === true);
      element.classList.toggle("idle", ruled?.counts === false);
      element.textContent = !ruled ? "" : ruled.counts ? `+${ruled.points}` : "0";
      const colour = COLOURS[SIDES.indexOf(weight.side)];
      element.ariaLabel = `${colour} ${zoneWords(weight.zone)}${ruled ? `: ${ruled.why}, ${element.textContent}` : ""}`;
    }
  }

  /** @param {() => void} change */
  async function edit(change) {
    if (frame.empty) frame.began = performance.now();
    change();
    rulings = new Map();
    draw();
    fill(call, frame.empty ? "Nothing scored" : "Call the frame");
    if (frame.empty) return referee.say?.(null);
    const [asked, play] = [frame, `${frame}`];
    const current = () => frame === asked && `${frame}` === play;
    try {
      const after = await referee.preview(play);
      if (current()) showRulings(after);
    } catch (error) {
      if (current()) referee.say?.(why(error));
    }
  }

  /** @param {View} after */
  function showRulings(after) {
    const { last, last_points } = /** @type {TableView} */ (after.table);
    rulings = new Map(frame.weights.map((weight, n) => [weight, last[n]]));
    draw();
    const scorers = COLOURS.flatMap((colour, i) =>
      last_points?.[i] ? `${colour} +${last_points[i]}` : [],
    );
    fill(call, `Call: ${scorers.join(", ") || "no points"}`);
    const reasons = after.calls.slice(
      0,
      after.calls.findIndex(({ kind }) => kind === "frame-over"),
    );
    const wins = after.winner && !stale ? " That wins the game." : "";
    referee.say?.(reasons.map(({ text }) => text).join(" ") + wins);
  }

  function callFrame() {
    const named = frame.weights.map(({ side, zone }) => `${COLOURS[SIDES.indexOf(side)]} ${zone}`);
    const play = `${frame}`;
    const began = frame.empty ? undefined : frame.began;
    begin();
    referee.send({
      kind: "play",
      body: { play },
      label: `Frame (${named.join(", ") || "empty"})`,
      began,
    });
  }

  function begin() {
    edit(() => {
      frame = new Frame();
    });
  }

  draw();
  fill(call, "Nothing scored");
  return {
    element: h("div", { class: "play" }, table, buttons),
    /** @param {View} _ @param {boolean} behind */
    show(_, behind) {
      stale = behind;
    },
  };
}
