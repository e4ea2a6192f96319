// The power gauge, marked with where each strength would leave a weight.

import { h } from "../../lib/dom.js";
import { powerScale } from "./power.js";

/** @param {TableSpec} spec @param {(power: number) => void} chosen */
export function makeGauge(spec, chosen) {
  const radius = spec.diameter / 2;
  const { power } = powerScale(spec);
  /** @param {number} line @param {number} i @returns {[string, string, number]} */
  const zone = (line, i) => [
    i % 2 ? "shaded" : "bright",
    `${spec.lines.length + 1 - i}`,
    power(line - radius),
  ];
  /** Each band, from the top, and the power at which it begins. @type {[string, string, number][]} */
  const bands = [
    ["knock", "Knock", power(0)],
    ["hang", "H", power(radius)],
    ...spec.lines.map(zone),
    ["one", "1", power(spec.foul_line - radius)],
    ["short", "", 0],
  ];
  const drawn = bands.map(([kind, label, begins], i) => {
    const band = h("div", { class: `band ${kind}` }, h("span", {}, label));
    band.style.height = `${100 * ((bands[i - 1]?.[2] ?? 1) - begins)}%`;
    return band;
  });

  /** @param {PointerEvent} event */
  function slide(event) {
    if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId)) return;
    const box = element.getBoundingClientRect();
    chosen((box.bottom - event.clientY) / box.height);
  }

  const needle = h("div", { class: "needle" });
  // The Power slider is the same thing for a keyboard or a screen reader.
  const about = {
    class: "gauge",
    "aria-hidden": "true",
    onpointerdown: slide,
    onpointermove: slide,
  };
  const element = h("div", about, drawn, needle);
  return {
    element,
    /** @param {number} now */
    show(now) {
      needle.style.bottom = `${100 * now}%`;
    },
  };
}
