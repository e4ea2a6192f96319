// The heat map: the chance of winning for each aim and speed. Harder is higher, as on the table.

import { h, svg, times } from "../lib/dom.js";
import { aimWords, percent, reachWords } from "./coach-words.js";

/** @typedef {{row: number, column: number}} Cell */

// Viridis, which rises steadily in lightness and so needs no colour vision.
const RAMP = ["#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"];
const PLOT = { x: 86, y: 4, width: 246, height: 196 };
const LEGEND_Y = 250;
const SHADES = 40;
const STEPS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} part 0 to 1 */
function colour(part) {
  const along = part * (RAMP.length - 1);
  const low = Math.min(Math.floor(along), RAMP.length - 2);
  /** @param {number} stop @param {number} at */
  const level = (stop, at) => Number.parseInt(RAMP[stop].slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => level(low, at) + (level(low + 1, at) - level(low, at)) * (along - low),
  );
  return `rgb(${mixed.map(Math.round)})`;
}

/** @param {number} x @param {number} y @param {string} words @param {string} [anchor] */
function label(x, y, words, anchor = "middle") {
  return svg("text", { x, y, "text-anchor": anchor, dy: "0.35em" }, words);
}

/** @param {number} low @param {number} high */
function legend(low, high) {
  const width = PLOT.width / SHADES;
  const shades = times(SHADES, (n) => {
    const fill = colour(n / (SHADES - 1));
    return svg("rect", { x: PLOT.x + n * width, y: LEGEND_Y, width, height: 10, fill });
  });
  return [
    svg("g", { class: "cells" }, ...shades),
    label(PLOT.x - 6, LEGEND_Y + 5, "Wins", "end"),
    label(PLOT.x, LEGEND_Y + 21, `${percent(low)}, worst`, "start"),
    label(PLOT.x + PLOT.width, LEGEND_Y + 21, `best, ${percent(high)}`, "end"),
  ];
}

/** @param {Api["ShotMap"]} map @param {(cell: Cell) => void} chosen */
export function heatMap({ aims, reaches, win }, chosen) {
  const [rows, columns] = [reaches.length, aims.length];
  const size = { width: PLOT.width / columns, height: PLOT.height / rows };
  const [low, high] = [Math.min(...win.flat()), Math.max(...win.flat())];
  /** @param {number} column */
  const left = (column) => PLOT.x + column * size.width;
  /** @param {number} row */
  const top = (row) => PLOT.y + (rows - 1 - row) * size.height;

  const cells = win.flatMap((chances, row) =>
    chances.map((chance, column) => {
      const fill = colour((chance - low) / (high - low || 1));
      return svg("rect", { x: left(column), y: top(row), ...size, fill });
    }),
  );
  const bottom = PLOT.y + PLOT.height;
  const across = [0, 0.25, 0.5, 0.75, 1].map((part) => {
    const x = left(part * (columns - 1) + 0.5);
    const words = aimWords(aims[0] + part * (aims[columns - 1] - aims[0]));
    const tick = svg("path", { class: "tick", d: `M${x} ${bottom}v4` });
    return svg("g", {}, tick, label(x, bottom + 13, words));
  });
  const up = times(6, (n) => {
    const row = Math.round((n * (rows - 1)) / 5);
    const y = top(row) + size.height / 2;
    const tick = svg("path", { class: "tick", d: `M${PLOT.x} ${y}h-4` });
    return svg("g", {}, tick, label(PLOT.x - 6, y, reachWords(reaches[row]), "end"));
  });
  const speed = label(0, 0, "Speed: where it would stop");
  speed.setAttribute("transform", `translate(8 ${PLOT.y + PLOT.height / 2}) rotate(-90)`);
  const titles = [speed, label(PLOT.x + PLOT.width / 2, bottom + 32, "Aim at the far end")];
  const cursor = svg("circle", { class: "cursor", r: 6, visibility: "hidden" });
  const plot = svg("g", { class: "cells plot" }, ...cells);
  const picture = svg(
    "svg",
    { viewBox: "0 -6 360 288", "aria-hidden": "true" },
    plot,
    ...across,
    ...up,
    svg("g", { class: "titles" }, ...titles),
    ...legend(low, high),
    cursor,
  );

  const best = win.findIndex((chances) => chances.includes(high));
  let at = { row: best, column: win[best].indexOf(high) };

  /** @param {number} row @param {number} column */
  function choose(row, column) {
    at = {
      row: Math.max(0, Math.min(rows - 1, row)),
      column: Math.max(0, Math.min(columns - 1, column)),
    };
    cursor.setAttribute("cx", `${left(at.column) + size.width / 2}`);
    cursor.setAttribute("cy", `${top(at.row) + size.height / 2}`);
    cursor.setAttribute("visibility", "visible");
    chosen(at);
  }

  plot.addEventListener("click", ({ clientX, clientY }) => {
    const box = plot.getBoundingClientRect();
    const row = Math.floor(((box.bottom - clientY) / box.height) * rows);
    choose(row, Math.floor(((clientX - box.left) / box.width) * columns));
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step =
      event.key === "Enter" ? [0, 0] : STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
    if (!step) return;
    event.preventDefault();
    choose(at.row + step[0], at.column + step[1]);
  }

  const about = "Heat map of aim and speed. Enter traces its best shot, and the arrow keys move.";
  const named = { class: "heat-map", tabindex: 0, role: "application", "aria-label": about };
  return {
    element: h("div", { ...named, onkeydown }, picture),
    unchoose: () => cursor.setAttribute("visibility", "hidden"),
  };
}
