// The aim chart: where to aim the first washer of a turn, at every score.

import { h, table } from "../lib/dom.js";

const AWAY = "×";
const MOST_SIDE_BY_SIDE = 26; // scores; more than this would print too small

/** @param {Api["AimChart"]} chart @param {string[]} names */
export function aimGrids({ scores, grids }, names) {
  const used = new Set(grids.flatMap(({ aims }) => aims.flat()));
  const holes = [...used].filter(Number).sort((a, b) => Number(b) - Number(a));
  // The shades only group the cells: each one says its hole.
  /** @param {string | null} aim */
  const cell = (aim) =>
    aim === "away"
      ? h("td", { class: "away" }, AWAY)
      : h("td", { class: aim && `shade-${holes.indexOf(aim) % 3}` }, aim);
  /** @param {number} score @param {string} scope */
  const heading = (score, scope) => h("th", { scope }, score);

  const wide = scores.length > MOST_SIDE_BY_SIDE;
  const tables = grids.map(({ title, aims }) => {
    const across = scores.map((score) => heading(score, "col"));
    const rows = aims.map((row, n) => [heading(scores[n], "row"), ...row.map(cell)]);
    const grid = table([h("td"), ...across], rows);
    grid.prepend(h("caption", {}, title));
    // On a narrow screen it may scroll sideways, so it takes the focus.
    const scrolls = { tabindex: 0, role: "group", "aria-label": title };
    return h("div", { class: "aim-grid", ...scrolls }, grid);
  });
  const all = h("div", { class: `aim-grids ${wide ? "wide" : ""}` }, tables);
  all.style.setProperty("--columns", `${scores.length + 1}`);
  all.style.setProperty("--digits", `${Math.max(...scores.map((score) => `${score}`.length))}`);
  const key = `You are ${names[0]}. Find your score down the side and ${names[1]}'s along the top, as they were before the round. The number is the hole for your first washer, and ${AWAY} means throw it away.`;
  return [h("p", {}, key), all];
}
