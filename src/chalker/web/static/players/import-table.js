// A file's table, with a menu for each column's role and one for the row of headings.

import { h } from "../lib/dom.js";

const SKIP = "skip";
const ROWS = 5;

/**
 * @param {Api["ReadingView"]} reading
 * @param {[string, string][]} labels each role, and what a menu calls it
 * @param {{roles: (roles: string[]) => void, header: (row: number) => void}} choose
 */
export function readingTable(reading, labels, choose) {
  const rows = reading.rows.filter(({ row }) => row > (reading.header ?? 0)).slice(0, ROWS);
  const menus = reading.columns.map(({ heading, role }, place) =>
    h(
      "select",
      { "aria-label": `Column ${place + 1}${heading && `, ${heading}`}`, onchange: changed },
      labels.map(([value, label]) => h("option", { value, selected: value === role }, label)),
    ),
  );
  const columns = reading.columns.map(({ heading }, place) =>
    h(
      "li",
      {},
      h("b", {}, h("bdi", {}, heading || `Column ${place + 1}`)),
      h(
        "div",
        { class: "cells" },
        rows.map(({ cells }) => h("span", {}, cells[place] && h("bdi", {}, cells[place]))),
      ),
      menus[place],
    ),
  );
  const unread = h("p", { class: "quiet" });

  function mark() {
    const names = reading.columns.flatMap(({ heading }, place) => {
      const skipped = menus[place].value === SKIP;
      columns[place].classList.toggle("unread", skipped);
      const filled = heading || rows.some(({ cells }) => cells[place]);
      return skipped && filled ? [heading || `column ${place + 1}`] : [];
    });
    unread.textContent = names.length ? `Not read: ${names.join(", ")}.` : "Every column is read.";
  }

  function changed() {
    mark();
    choose.roles(menus.map((menu) => menu.value));
  }

  mark();
  return [
    h("h3", { class: "label" }, "What each column holds"),
    h("ol", { class: "table-columns" }, columns),
    unread,
    headerChoice(reading, choose.header),
  ];
}

/** Points at the column in which a fault lies. @param {Element} table @param {number} [column] */
export function blame(table, column) {
  for (const [place, one] of table.querySelectorAll(".table-columns > li").entries()) {
    one.classList.toggle("at-fault", place + 1 === column);
  }
}

/** @param {Api["ReadingView"]} reading @param {(row: number) => void} choose */
function headerChoice({ rows, header }, choose) {
  const options = rows.map(({ row, cells }) => {
    const text = cells.filter(Boolean).join(", ");
    const short = text.length > 50 ? `${text.slice(0, 50)}…` : text;
    return h("option", { value: row, selected: row === header }, `Row ${row}: ${short}`);
  });
  const select = h(
    "select",
    { id: "header", onchange: () => choose(Number(select.value)) },
    h("option", { value: 0 }, "There are none"),
    options,
  );
  return h("label", {}, "Headings", select);
}
