// What an import would do, drawn from the server's report.

import { counted, h, table } from "../lib/dom.js";

const ROWS_NAMED = 6;
const NUMBERS = /** @type {const} */ ([
  ["rating", "Rating"],
  ["seed", "Seed"],
]);

/** @typedef {Api["RosterReport"] | Api["ResultsReport"]} Report */

/** @param {Report} report @returns {Child[]} */
export function details(report) {
  const fresh = report.new.map((one) => one.name);
  return [
    doubts(report.new.filter((one) => one.like)),
    report.skipped.length > 0 && part("Left out", h("ul", {}, report.skipped.map(skipped))),
    (fresh.length > 0 || report.known.length > 0) &&
      h("div", {}, names(fresh, "new to the club"), names(report.known, "already in the club")),
    "entries" in report
      ? entries(report.entries, new Set(fresh))
      : games(report.games, report.added),
  ];
}

/** @param {string} title @param {...Child} content */
const part = (title, ...content) =>
  h("div", { class: "stack tight" }, h("h3", { class: "label" }, title), ...content);

/** @param {string} name */
const named = (name) => h("bdi", {}, name);

/** @param {Api["NewName"][]} alike */
function doubts(alike) {
  const lines = alike.map(({ name, like }) =>
    h("li", {}, h("b", {}, named(name)), " looks like ", h("b", {}, named(like ?? ""))),
  );
  return (
    alike.length > 0 &&
    h(
      "div",
      { class: "notice" },
      "The same person?",
      h("ul", {}, lines),
      "If so, fix the spelling first, or merge the two afterwards.",
    )
  );
}

/** @param {Api["SkippedRows"]} group */
function skipped({ why, count, rows }) {
  const more = count > ROWS_NAMED ? ` and ${count - ROWS_NAMED} more` : "";
  const which = `${count === 1 ? "Row" : "Rows"} ${rows.slice(0, ROWS_NAMED).join(", ")}${more}`;
  return h("li", {}, `${which}: ${why}`);
}

/** @param {string[]} list @param {string} what */
function names(list, what) {
  const summary = h("summary", {}, `${counted(list.length, "player")} ${what}`);
  const all = list.flatMap((name, place) => [place > 0 && ", ", named(name)]);
  return list.length > 0 && h("details", {}, summary, h("p", {}, all));
}

/** @param {string[]} headings those after the second are over numbers @param {Child[][][]} rows */
function preview(headings, rows) {
  const style = (/** @type {number} */ column) => ({ class: column > 1 && "number" });
  const head = headings.map((heading, column) => h("th", style(column), heading));
  const body = rows.map((cells) => cells.map((cell, column) => h("td", style(column), cell)));
  return table(head, body);
}

/** @param {Api["RosterRow"][]} list @param {Set<string>} fresh */
function entries(list, fresh) {
  const numbers = NUMBERS.filter(([key]) => list.some((entry) => entry[key] !== null));
  const player = (/** @type {string} */ name, /** @type {number} */ place) => [
    place > 0 && " & ",
    named(name),
    ...(fresh.has(name) ? [" ", h("span", { class: "badge" }, "new")] : []),
  ];
  const rows = list.map((entry) => [
    [entry.row],
    [...entry.players.flatMap(player), entry.team && h("small", {}, entry.team)],
    ...numbers.map(([key]) => [entry[key]]),
  ]);
  return part(
    "The roster",
    preview(["Row", "Name", ...numbers.map(([, heading]) => heading)], rows),
    numbers.length > 0 &&
      h("p", { class: "quiet" }, "Only the names are kept. The club's ratings come from results."),
  );
}

/** @param {Api["ResultsRow"][]} list @param {number} count */
function games(list, count) {
  const rows = list.map(({ row, players: [a, b], score, date }) => {
    const [first, second] = [a, b].map((side, place) =>
      h(score[place] > score[1 - place] ? "strong" : "span", {}, named(side.join(" & "))),
    );
    return [[row], [first, " v ", second, date && h("small", {}, day(date))], [score.join("–")]];
  });
  const title = count > list.length ? `The first ${list.length} games` : "The games";
  return list.length > 0 && part(title, preview(["Row", "Game", "Score"], rows));
}

/** With the month as a word, so that a date read the wrong way round shows. @param {string} date */
function day(date) {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}
