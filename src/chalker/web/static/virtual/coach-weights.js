// Setting weights out: by tap and drag on the table, or by number in a list.

import { $, button, fill, h, svg, times } from "../lib/dom.js";
import { colourOf, mark, SIDES } from "../lib/sides.js";
import { inPlay, SHORT } from "./coach-room.js";
import { makeTable } from "./table.js";
import { place } from "./woodwork.js";

const REACH = 1; // inches from a weight's edge at which a finger still picks it up
const OVERSHOOT = 4; // inches past the table's edge at which a drag still holds a weight there

/** @param {number} inches */
const tenths = (inches) => Math.round(inches * 10) / 10;
/** @param {Spot} one @param {Spot} other */
const apart = (one, other) => Math.hypot(one.distance - other.distance, one.offset - other.offset);

/**
 * @param {TableSpec} spec @param {Weight[]} weights which this then changes in place
 * @param {{moving: () => void, moved: () => void, refused: (why: string) => void}} tell
 * @param {(weights: Weight[]) => string} tooMany
 */
export function setOut(spec, weights, tell, tooMany) {
  const host = $("#table");
  let table = makeTable(host, spec);
  /** @type {Weight | undefined} */
  let picked;
  /** @type {{weight: Weight, grip: Spot, moved: boolean} | null} */
  let drag = null;

  function draw() {
    table.show(weights);
    table.mark((view, size) =>
      picked && view === "close"
        ? [place(svg("circle", { class: "picked", r: 1.3 * size }), picked)]
        : [],
    );
    for (const id of ["#recolour", "#remove"]) $(id).toggleAttribute("disabled", !picked);
  }

  /** @param {Weight} [pick] */
  function changed(pick) {
    picked = pick;
    draw();
    fill($("#weights"), weights.map(row));
    tell.moved();
  }

  /** The spot, or the nearest that is in play and clear of the others. @param {Spot} spot @param {Weight} [moving] */
  function roomAt(spot, moving) {
    const others = weights.filter((one) => one !== moving);
    const touched = others.find((one) => apart(one, spot) < spec.diameter);
    const from = touched ?? spot;
    const push = touched ? (spec.diameter + 0.08) / (apart(touched, spot) || 1) : 0;
    const distance = from.distance + (spot.distance - from.distance) * push;
    const offset = from.offset + (spot.offset - from.offset) * push;
    const side = Math.floor(spec.width * 5) / 10;
    const room = {
      distance: tenths(Math.max(0, Math.min(spec.length, distance))),
      offset: tenths(Math.max(-side, Math.min(side, offset))),
    };
    const clear = others.every((one) => apart(one, room) >= spec.diameter);
    return clear && inPlay(spec, room) ? room : null;
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  function under(pointer) {
    const spot = table.spotAt(pointer, OVERSHOOT);
    if (!spot) return null;
    const [weight] = [...weights].sort((one, other) => apart(one, spot) - apart(other, spot));
    return weight && apart(weight, spot) < spec.diameter / 2 + REACH ? { weight, spot } : null;
  }

  /** @param {Side} side @param {Spot | null | undefined} spot */
  function add(side, spot) {
    if (!spot) return false;
    const weight = { side, ...spot };
    if (!allowed([...weights, weight])) return false;
    weights.push(weight);
    changed(weight);
    return true;
  }

  /** @param {Weight[]} after */
  function allowed(after) {
    const why = tooMany(after);
    if (why) tell.refused(why);
    return !why;
  }

  /** @param {Weight} weight */
  function recolour(weight) {
    const side = weight.side === "A" ? "B" : "A";
    // Only the side that gains is counted, so that one with too many can be put right.
    if (!allowed([...weights.filter((one) => one.side === side), { ...weight, side }])) return;
    weight.side = side;
    changed(weight);
  }

  /** @param {Weight} weight */
  function remove(weight) {
    weights.splice(weights.indexOf(weight), 1);
    changed();
  }

  /** @param {Weight} weight @param {number} n */
  function row(weight, n) {
    const colour = colourOf(weight.side);
    /** @param {keyof Spot} key @param {string} label */
    const inches = (key, label) => {
      const input = h("input", {
        type: "number",
        step: "any",
        value: weight[key],
        "aria-label": `Weight ${n + 1}, ${label}`,
        oninput() {
          if (!input.value) return;
          weight[key] = Number(input.value);
          picked = weight;
          draw();
          tell.moved();
        },
        // A field that is left empty shows where the weight still is.
        onblur() {
          input.value ||= `${weight[key]}`;
        },
      });
      return input;
    };
    // The list is drawn again, so the focus has to be put back.
    const swap = () => {
      recolour(weight);
      $("button", $("#weights").children[n]).focus();
    };
    const drop = () => {
      remove(weight);
      $("#addA").focus();
    };
    return h(
      "div",
      { class: "weight-row" },
      button([mark(weight.side), colour], swap, {
        "aria-label": `Weight ${n + 1} is ${colour}: recolour`,
        "data-repeats": true,
      }),
      inches("distance", "from the far end"),
      inches("offset", "right of centre"),
      button("✕", drop, { class: "icon", "aria-label": `Remove weight ${n + 1}` }),
    );
  }

  // A finger on a weight drags it, and anywhere else it scrolls the page.
  const holdStill = (/** @type {TouchEvent} */ event) =>
    under(event.touches[0]) && event.preventDefault();
  host.addEventListener("touchstart", holdStill, { passive: false });
  let grabbed = false;
  host.addEventListener("pointerdown", (event) => {
    const found = event.button === 0 && !drag && under(event);
    grabbed = Boolean(found);
    if (!found) return;
    const { weight, spot } = found;
    const grip = { distance: weight.distance - spot.distance, offset: weight.offset - spot.offset };
    drag = { weight, grip, moved: false };
    picked = weight;
    host.setPointerCapture(event.pointerId);
    draw();
  });
  host.addEventListener("pointermove", (event) => {
    host.classList.toggle("over-weight", Boolean(drag || under(event)));
    const spot = event.isPrimary && table.spotAt(event, OVERSHOOT);
    if (!drag || !spot) return;
    const { weight, grip } = drag;
    const to = { distance: spot.distance + grip.distance, offset: spot.offset + grip.offset };
    const room = (drag.moved || apart(to, weight) > 0.25) && roomAt(to, weight);
    if (!room) return;
    if (!drag.moved) tell.moving();
    drag.moved = true;
    Object.assign(weight, room);
    draw();
  });
  host.addEventListener("lostpointercapture", () => {
    if (drag?.moved) changed(drag.weight);
    drag = null;
  });
  host.addEventListener("click", (event) => {
    const spot = !grabbed && table.spotAt(event);
    const side = /** @type {Side} */ ($("[name=adding]:checked").getAttribute("value"));
    if (spot && inPlay(spec, spot)) add(side, roomAt(spot));
    else if (spot) tell.refused(SHORT);
  });

  for (const side of SIDES) {
    const spots = times(24, (n) => ({ distance: 9 + 4 * (n >> 1), offset: n % 2 ? 4 : -4 }));
    $(`#add${side}`).addEventListener("click", () => {
      const free = spots.map((spot) => roomAt(spot)).find(Boolean);
      if (add(side, free)) $("#weights > :last-child input").focus();
    });
  }
  $("#recolour").addEventListener("click", () => picked && recolour(picked));
  $("#remove").addEventListener("click", () => picked && remove(picked));
  $("#clear").addEventListener("click", () => {
    weights.length = 0;
    changed();
  });
  draw();
  fill($("#weights"), weights.map(row));

  return {
    table: () => table,
    draw,
    /** Other rules or another wax may mean another table. @param {TableSpec} now */
    useTable(now) {
      if (Object.entries(now).sort().join() === Object.entries(spec).sort().join()) return;
      spec = now;
      table.destroy();
      table = makeTable(host, spec);
      draw();
    },
  };
}
