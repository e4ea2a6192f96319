// How the chances went, drawn like the server's chart of the score.

import { h, svg } from "../lib/dom.js";
import { mark, SIDES } from "../lib/sides.js";

const [WIDTH, HEIGHT] = [480, 240];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 16, 16, 30];
const PIN = 12; // the radius of a turning point's number

/** Red's chance is the height, so the line leans towards whoever is likelier to win. @param {GameOdds} odds @param {View} view */
export function chanceChart({ chances, rounds, turning_points }, view) {
  const last = Math.max(chances.length - 1, 1);
  /** @param {number} play */
  const x = (play) => LEFT + ((WIDTH - LEFT - RIGHT) * play) / last;
  /** @param {number} chance */
  const y = (chance) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance);

  const levels = [1, 0.75, 0.5, 0.25, 0].flatMap((chance) => {
    const line = { x1: LEFT, x2: WIDTH - RIGHT, y1: y(chance), y2: y(chance) };
    const label = { x: LEFT - 8, y: y(chance) + 5, "text-anchor": "end" };
    return [
      svg("line", { class: chance === 0.5 ? "goal" : "level", ...line }),
      svg("text", label, `${Math.max(chance, 1 - chance) * 100}%`),
    ];
  });
  const every = [1, 2, 5, 10, 20, 50].find((n) => n * 12 >= rounds.length) ?? 500;
  const steps = rounds.flatMap((play, n) =>
    (n + 1) % every
      ? []
      : svg("text", { x: x(play), y: HEIGHT - 3, "text-anchor": "middle" }, `${n + 1}`),
  );

  const known = chances.flatMap((chance, play) => (chance === null ? [] : [[x(play), y(chance)]]));
  const points = known.join(" ");
  const area = `${known[0]?.[0] ?? LEFT},${y(0.5)} ${points} ${known.at(-1)?.[0] ?? LEFT},${y(0.5)}`;
  const halves = ["a", "b"].map((side, i) => {
    // An inner svg clips, so each side's colour stays in its own half.
    const box = { x: 0, y: i * y(0.5), width: WIDTH, height: i ? HEIGHT - y(0.5) : y(0.5) };
    return svg(
      "svg",
      { class: side, ...box, viewBox: Object.values(box).join(" ") },
      svg("polygon", { points: area }),
      svg("polyline", { points }),
    );
  });

  /** @type {number[][]} */
  const placed = [];
  const pins = turning_points.map(({ play, side, after }, n) => {
    const cx = x(play);
    let cy = y(after);
    const step = after > 0.5 ? PIN : -PIN;
    while (placed.some(([px, py]) => Math.hypot(px - cx, py - cy) < 2 * PIN)) cy += step;
    placed.push([cx, cy]);
    const square = { x: cx - PIN + 1, y: cy - PIN + 1, width: 2 * PIN - 2, height: 2 * PIN - 2 };
    return svg(
      "g",
      { class: `pin ${side.toLowerCase()}` },
      side === "A" ? svg("circle", { cx, cy, r: PIN }) : svg("rect", { ...square, rx: 3 }),
      svg("text", { x: cx, y: cy, dy: "0.35em", "text-anchor": "middle" }, `${n + 1}`),
    );
  });

  const label =
    "The winning chances after each play, with the turning points that are listed below";
  const whole = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  const parts = [...levels, ...steps, ...halves, ...pins];
  const [above, below] = SIDES.map((side, i) =>
    h("p", { class: `name ${side.toLowerCase()}` }, mark(side), " ", h("bdi", {}, view.teams[i])),
  );
  const chart = svg("svg", { ...whole, "aria-label": label }, ...parts);
  return h("div", { class: "chance-chart" }, above, chart, below);
}
