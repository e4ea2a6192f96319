// The table and its weights as SVG, in inches: x is the offset and y the distance from the far end.

import { svg, times } from "../lib/dom.js";

const GUTTER = 1.7;
const RAIL = 0.8;
/** How far the cradle reaches beyond the sides of the surface, and beyond its ends. */
export const SIDE = GUTTER + RAIL;
export const END = 3 + RAIL;
const PLANKS = 14;

/** @param {TableSpec} spec @param {boolean} lying */
export function woodwork({ length, width, lines, foul_line }, lying) {
  const left = -width / 2;
  /** @param {string} kind @param {number} side @param {number} end @param {number} [rx] */
  const around = (kind, side, end, rx = 0) =>
    svg("rect", {
      class: kind,
      x: left - side,
      y: -end,
      width: width + 2 * side,
      height: length + 2 * end,
      rx,
    });
  /** @param {number} y @param {string} kind */
  const line = (y, kind) => svg("path", { class: kind, d: `M${left} ${y}h${width}` });
  const depths = lines.map((y, i) => y - (lines[i - 1] ?? 0));
  const size = Math.min(3.6, 0.7 * Math.min(...depths));
  /** @param {number} y @param {number} i */
  const number = (y, i) =>
    svg(
      "text",
      {
        "font-size": size,
        dy: "0.35em",
        transform: `translate(0 ${y}) rotate(${lying ? -90 : 0})`,
      },
      `${lines.length + 1 - i}`,
    );
  return svg(
    "g",
    { class: "woodwork" },
    around("rail", SIDE, END, 1.4),
    around("trough", GUTTER, END - RAIL, 0.7),
    around("lip", 0.22, 0.22, 0.2),
    around("maple", 0, 0),
    ...planks(length, width),
    svg("rect", { class: "dead", x: left, y: foul_line, width, height: length - foul_line }),
    ...lines.map((y) => line(y, "zone-line")),
    line(foul_line, "foul-line"),
    ...[...lines.map((y, i) => y - depths[i] / 2), Math.max(...lines) + size].map(number),
  );
}

/** Strips of maple with staggered joints, one path for each shade. @param {number} length @param {number} width */
function planks(length, width) {
  const each = width / PLANKS;
  const shades = ["", "", "", ""];
  let luck = 11; // fixed, so that it is always the same table
  for (let plank = 0; plank < PLANKS; plank++) {
    for (let y = 0; y < length; ) {
      luck = (luck * 16807) % 2147483647;
      const run = Math.min(length - y, 18 + (luck % 47));
      shades[luck % 4] += `M${plank * each - width / 2} ${y}h${each}v${run}h${-each}z`;
      y += run;
    }
  }
  return times(4, (i) => svg("path", { class: `plank shade-${i}`, d: shades[i] }));
}

/** Red has a round cap and blue a square one, as everywhere. @param {Side} side @param {number} radius */
export function weightShape(side, radius) {
  const cap =
    side === "A"
      ? [svg("circle", { class: "cap", r: 0.72 }), svg("circle", { class: "inlay", r: 0.34 })]
      : [
          svg("rect", { class: "cap", x: -0.62, y: -0.62, width: 1.24, height: 1.24, rx: 0.24 }),
          svg("rect", { class: "stud", x: -0.22, y: -0.22, width: 0.44, height: 0.44 }),
        ];
  const body = svg(
    "g",
    { class: "body" },
    svg("circle", { class: "shadow", cx: 0.08, cy: 0.14, r: 1.04 }),
    svg("circle", { class: "steel", r: 0.97 }),
    svg("path", { class: "shine", d: "M-.83 .1A.84 .84 0 0 1 .1-.83" }),
    ...cap,
  );
  const sized = svg("g", { transform: `scale(${radius})` }, body);
  return svg("g", { class: `puck ${side.toLowerCase()}` }, sized);
}

/** @param {Element} shape @param {Spot} spot */
export function place(shape, { distance, offset }) {
  shape.setAttribute("transform", `translate(${offset} ${distance})`);
  return shape;
}

/** @param {Spot[]} spots @param {string} kind */
export function lineThrough(spots, kind) {
  const points = spots.map(({ distance, offset }) => `${offset},${distance}`).join(" ");
  return svg("polyline", { class: kind, points });
}
