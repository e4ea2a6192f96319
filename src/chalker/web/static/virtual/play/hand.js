// The shot that a player is lining up: its sliders, its gauge and its line on the table.

import { h, svg, times } from "../../lib/dom.js";
import { lineThrough, place, weightShape } from "../woodwork.js";
import { makeGauge } from "./gauge.js";
import { offsetWords, powerScale, reachWords, within } from "./power.js";

/**
 * `from` is the offset at release, and `aim` the offset at which the line crosses the far end.
 * @typedef {{from: number, aim: number, power: number}} Line
 * @typedef {ReturnType<typeof import("../table.js").makeTable>} Table
 * @typedef {ReturnType<typeof makeHand>} Hand
 */

const KNOCK_INCHES = 70; // past the end: enough to carry any weight off

/** @param {Table} table @param {TableSpec} spec */
export function makeHand(table, spec) {
  const scale = powerScale(spec);
  const edge = spec.width / 2;
  const widest = Math.floor(edge - spec.diameter / 2);
  /** @type {Line} */
  let line = { from: 0, aim: 0, power: scale.power((spec.lines[0] + spec.lines[1]) / 2) };
  /** @type {{side: Side, count: number} | null} */
  let holding = null;

  const gauge = makeGauge(spec, (power) => set({ power }));
  const readout = h("p", { class: "readout", "aria-hidden": "true" });
  const sliders = [
    slider("from", "Release", -widest, widest, 0.5, offsetWords),
    slider("aim", "Aim", -edge - 2, edge + 2, 0.25, offsetWords),
    slider("power", "Power", 0, 1, 0.01, (power) => reachWords(scale.reach(power))),
  ];

  /** @param {keyof Line} name @param {string} label @param {number} min @param {number} max @param {number} step @param {(value: number) => string} words */
  function slider(name, label, min, max, step, words) {
    const oninput = () => set({ [name]: input.valueAsNumber });
    const input = h("input", { type: "range", min, max, step, oninput, "aria-label": label });
    const value = h("span", { class: "quiet" });
    const show = () => {
      line[name] = within(line[name], min, max);
      input.valueAsNumber = line[name];
      value.textContent = words(line[name]);
      input.setAttribute("aria-valuetext", value.textContent);
    };
    return { element: h("label", {}, label, input, value), show };
  }

  /** @param {number} distance @returns {Spot} */
  function along(distance) {
    return { distance, offset: line.aim + ((line.from - line.aim) * distance) / spec.length };
  }

  /** @param {Partial<Line>} change */
  function set(change) {
    line = { ...line, ...change };
    for (const one of sliders) one.show();
    gauge.show(line.power);
    readout.textContent = reachWords(scale.reach(line.power));
    table.mark(draw);
  }

  /** @param {string} view @param {number} size */
  function draw(view, size) {
    if (!holding) return [];
    const { side, count } = holding;
    const reach = scale.reach(line.power);
    const start = along(spec.length - spec.diameter * 0.7);
    const stop = along(Math.max(reach, -1.2));
    // The harder the knock, the more arrowheads.
    const heads = reach < 0 ? 1 + Number(reach < -15) + Number(reach < -100) : 0;
    const target = heads
      ? times(heads, (i) => svg("path", { class: "sight", d: `M-.9 ${i * 0.8 - 0.5}l.9-.9l.9 .9` }))
      : [svg("circle", { class: "sight", r: size })];
    const held = times(count, (i) => {
      const offset = start.offset + (i - (count - 1) / 2) * spec.diameter;
      return place(weightShape(side, size), { ...start, offset });
    });
    const lined = svg(
      "g",
      { class: `aiming ${side.toLowerCase()}` },
      lineThrough([start, stop], "lane"),
      lineThrough([start, stop], "aim-line"),
      place(svg("g", {}, ...target), stop),
    );
    if (view === "close") lined.querySelector(".lane")?.setAttribute("stroke-width", `${2 * size}`);
    return [lined, ...held];
  }

  set({});
  return {
    gauge: gauge.element,
    readout,
    sliders: h(
      "div",
      { class: "sliders" },
      sliders.map(({ element }) => element),
    ),
    set,
    line: () => line,
    /** @param {typeof holding} weights what is about to be thrown, or null between throws */
    hold(weights) {
      holding = weights;
      set({});
    },
    /** The line stays behind, to show how far the throw strays from it. */
    letGo() {
      holding &&= { ...holding, count: 0 };
      set({});
    },
    /** @param {Spot} spot @param {boolean} through to knock what is there, and not to stop there */
    aimAt({ distance, offset }, through) {
      const slope = (offset - line.from) / Math.max(1, spec.length - distance);
      const reach = through || distance < 0 ? -KNOCK_INCHES : distance;
      set({ aim: line.from + slope * spec.length, power: scale.power(reach) });
    },
    /** @returns {Shot} */
    shot() {
      const angle = Math.atan((line.aim - line.from) / spec.length);
      const slide = Math.max(0, spec.length - scale.reach(line.power)) / Math.cos(angle);
      const speed = Math.sqrt(2 * spec.deceleration * slide);
      return { speed, angle: (angle * 180) / Math.PI, from: line.from };
    },
  };
}
