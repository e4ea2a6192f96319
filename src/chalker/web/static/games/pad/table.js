// The end of the shuffleboard table: tap to place weights, see what counts, and call the frame.

import { why } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { COLOURS, colourOf, SIDES } from "../../lib/sides.js";
import { Frame, ROWS } from "./frame.js";
import { draggable, editWeights, rulingWords, weightWords, zoneWords } from "./weights.js";
import { MOVED_ON, pointsWords } from "./words.js";

/** @typedef {import("./frame.js").Placed} Placed */

const RADIUS = 19; // of a weight, as in table.css

/** @param {View} view @param {Referee} referee */
export function tableInput(view, referee) {
  const { values, can_fail, weights: most, ordered } = /** @type {TableView} */ (view.table);
  const corners = values.C !== values.H;
  const { draft } = referee;
  let frame = new Frame(draft?.entry("frame"));
  /** What the frame was last ruled against. */
  let against = "";
  let drawList = () => {};
  let stale = false;
  /** @type {Map<Placed, HTMLElement>} */
  const drawn = new Map();
  /** @type {Map<Placed, Ruled>} */
  let rulings = new Map();

  const zones = ROWS.filter((zone) => zone in values);
  const rows = zones.map((zone) => {
    const [a, b] = SIDES.map((side) => lane(side, zone));
    const [cornerA, cornerB] = SIDES.map((side) => zone === "H" && corners && lane(side, "C"));
    const worth = `${values[zone]}` !== zone && h("small", {}, `worth ${values[zone]}`);
    const name = zone === "H" ? values.H : [zone, worth];
    const label = h("span", { class: "zone-name", "aria-hidden": "true" }, name);
    return h("div", { class: `zone ${zone === "H" ? "edge" : ""}` }, cornerA, a, b, cornerB, label);
  });
  const table = h(
    "div",
    { class: `table zones-${zones.length - 1}`, role: "group", "aria-label": "The table" },
    rows,
  );
  const clear = button("Clear", () => begin());
  const change = button("Edit", openList, { "aria-label": "Edit the weights" });
  const call = button("", callFrame, { class: "big primary" });
  const fails = SIDES.map((side, i) =>
    button(`${COLOURS[i]} failed`, () => edit(() => frame.toggleFailed(side))),
  );
  const kind = `buttons frame ${can_fail ? "solo" : ""}`;
  const buttons = h("div", { class: kind }, can_fail ? fails : [], clear, change, call);

  /** A weight goes behind those already in its zone. @param {Side} side @param {Zone} zone */
  function add(side, zone) {
    if (frame.count(side) < most) edit(() => frame.put({ side, zone, level: false }, zone));
    else referee.say?.(`${colourOf(side)} has only ${most} weights.`);
  }

  /** @param {Side} side @param {Zone} zone */
  function lane(side, zone) {
    const colour = colourOf(side);
    const label = zone === "C" ? "Corner" : zone === "H" ? "Hanger" : colour;
    return button(label, () => add(side, zone), {
      class: `lane ${side.toLowerCase()} ${zone === "C" ? "corner" : ""}`,
      "data-repeats": true,
      "aria-label": `Add ${colour.toLowerCase()} ${zoneWords(zone)}`,
    });
  }

  /** @param {Zone} zone @param {number} y @param {Placed} except */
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
    let zone = zones[row < 0 ? zones.length - 1 : row];
    if (zone === "H" && corners && Math.min(x - left, right - x) < width / 6) zone = "C";
    edit(() => frame.put(weight, zone, firstBelow(zone, y, weight)));
  }

  /** @param {Placed} weight */
  function drawWeight(weight) {
    const element = h("span", {
      class: `weight ${weight.side.toLowerCase()}`,
      role: "img",
      "data-repeats": true,
    });
    draggable(
      element,
      (x, y) => tapLane(weight, x, y),
      (x, y) => drop(weight, x, y),
    );
    drawn.set(weight, element);
    return element;
  }

  /** A tap on a weight is a tap on the zone under it. @param {Placed} weight @param {number} x @param {number} y */
  function tapLane({ side, zone }, x, y) {
    const under = document.elementsFromPoint(x, y).find((element) => element.matches(".lane"));
    if (under instanceof HTMLElement) under.click();
    else add(side, zone); // it hangs over the table's edge
  }

  function openList() {
    drawList = editWeights(
      () => frame,
      (weight) => rulings.get(weight),
      ordered,
      edit,
    );
  }

  function draw() {
    for (const [weight, element] of drawn) {
      if (frame.weights.includes(weight)) continue;
      element.remove();
      drawn.delete(weight);
    }
    for (const line of table.querySelectorAll(".level-line")) line.remove();
    for (const zone of zones) drawRow(zone);
    for (const [i, side] of SIDES.entries()) fails[i].ariaPressed = `${frame.failed.has(side)}`;
    clear.disabled = frame.empty;
    change.disabled = !frame.weights.length;
    drawList();
  }

  /** Spreads a row's weights down it in their order, and across each side's half. @param {Zone} zone */
  function drawRow(zone) {
    const row = rows[zones.indexOf(zone)];
    const weights = frame.inRow(zone);
    const levels = weights.filter((weight) => !weight.level).length;
    let level = 0;
    for (const weight of weights) {
      if (!weight.level) level++;
      const down = levels > 1 ? 27 + (46 * (level - 1)) / (levels - 1) : zone === "H" ? 42 : 50;
      // Clear of the next zone, where a tap on it would mean another score.
      const top = `clamp(${zone === "H" ? 0 : RADIUS}px, ${down}%, 100% - ${RADIUS}px)`;
      const alike = weights.filter(
        (other) => other.side === weight.side && other.zone === weight.zone,
      );
      const step = Math.min(11.5, 27 / Math.max(1, alike.length - 1)) * alike.indexOf(weight);
      const fromEdge = weight.zone === "C" ? 5 + step / 2 : (zone === "H" ? 39 : 37) - step;
      const element = drawn.get(weight) ?? drawWeight(weight);
      if (element.parentElement !== row) row.append(element);
      element.style.top = top;
      element.style.left = `${weight.side === "A" ? fromEdge : 100 - fromEdge}%`;
      if (weight.level) row.appendChild(h("span", { class: "level-line" })).style.top = top;

      const ruled = rulings.get(weight);
      element.classList.toggle("counts", ruled?.counts === true);
      element.classList.toggle("idle", ruled?.counts === false);
      element.textContent = !ruled ? "" : ruled.counts ? `+${ruled.points}` : "0";
      element.ariaLabel = `${weightWords(weight)}${ruled ? `: ${rulingWords(ruled)}` : ""}`;
    }
  }

  /** @param {() => void} change */
  function edit(change) {
    change();
    if (frame.empty) draft?.finish();
    else draft?.keep("frame", frame.toJSON());
    rule();
  }

  /** Draws the frame, and asks the referee what it comes to. */
  async function rule() {
    rulings = new Map();
    draw();
    fill(call, frame.empty ? "Nothing scored" : draft?.late ? "Call it anyway" : "Call the frame");
    if (frame.empty) return referee.say?.(null);
    if (draft?.late) return referee.say?.(lateWords(draft));
    const [asked, play] = [frame, `${frame}`];
    const current = () => frame === asked && `${frame}` === play && !draft?.late;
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
    fill(call, `Call: ${pointsWords(last_points)}`);
    const over = after.calls.findIndex(({ kind }) => kind === "frame-over");
    const reasons = after.calls.slice(0, over);
    const wins = after.winner && !stale ? " That wins the game." : "";
    referee.say?.(reasons.map(({ text }) => text).join(" ") + wins);
  }

  function callFrame() {
    const play = `${frame}`;
    const failed = [...frame.failed].map((side) => `${colourOf(side)} failed`);
    const named = [...failed, ...frame.weights.map(weightWords)].join(", ");
    const began = draft?.began;
    begin();
    referee.send({ kind: "play", body: { play }, label: `Frame (${named || "empty"})`, began });
  }

  function begin() {
    edit(() => {
      frame = new Frame();
    });
  }

  draft?.watch(() => {
    frame = new Frame(draft.entry("frame"));
    rule();
  });
  return {
    element: h("div", { class: "play" }, table, buttons),
    /** @param {View} latest @param {boolean} behind */
    show(latest, behind) {
      stale = behind;
      const now = `${latest.plays} ${latest.score} ${latest.teams} ${stale} ${draft?.late}`;
      if (now === against) return;
      against = now;
      rule();
    },
  };
}

/** @param {import("./draft.js").Draft} draft */
function lateWords(draft) {
  const [then, now] = [draft.began?.plays ?? null, draft.now().plays];
  if (then === null || now === null) return MOVED_ON;
  const placed = `These weights were placed for frame ${then + 1}, and it is now frame ${now + 1}.`;
  return `${placed} Clear them if they do not belong.`;
}
