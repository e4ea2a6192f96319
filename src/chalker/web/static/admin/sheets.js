// Sheets into and out of the club.

import { askAboutCopy, download, importReport } from "../games/duplicates.js";
import { api, request } from "../lib/api.js";
import { telling, why } from "../lib/dialogs.js";
import { $, button, fill, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";

const LONG = 3600; // seconds, for a whole club's games

/** @param {Blob} body @param {Record<string, string>} query */
function send(body, query) {
  return api("POST", `/api/sheets?${new URLSearchParams(query)}`, {
    body,
    keys: keysFor(),
    seconds: LONG,
  });
}

/** @param {File} file */
async function importFile(file) {
  const name = file.name.slice(-200);
  const report = await send(file, { name });
  for (const { sheet, problem, ...words } of report.differing) {
    const differing = await askAboutCopy(words);
    report.problems.splice(report.problems.indexOf(problem), 1);
    report.refused--;
    const more =
      differing === "keep" ? { known: 1 } : await send(new Blob([sheet]), { name, differing });
    for (const count of ["added", "extended", "known", "refused"])
      report[count] += more[count] ?? 0;
    report.problems.push(...(more.problems ?? []));
  }
  const shown = importReport(file.name, report);
  const addThem = telling(async () => {
    await send(file, { name, add_players: "true" });
    fill(strangers, "They are players now, and their games are rated.");
  });
  const strangers = h(
    "p",
    {},
    `Games with ${report.strangers.join(", ")} are not rated, as the club has no such player. `,
    button("Add them as players", addThem),
  );
  if (report.strangers.length) shown.append(strangers);
  return shown;
}

export async function importSheets() {
  const files = /** @type {HTMLInputElement} */ ($("#import"));
  const reports = [];
  for (const file of files.files ?? []) {
    fill($("#imported"), reports, h("p", {}, `Reading ${file.name}…`));
    reports.push(
      await importFile(file).catch((error) =>
        h("p", { class: "problem" }, `${file.name}: ${why(error)}`),
      ),
    );
  }
  fill($("#imported"), reports);
  files.value = "";
}

export async function exportSheets() {
  const sheets = await request("GET", "/api/sheets", { keys: keysFor(), seconds: LONG });
  download(await sheets.blob(), "games.chalk");
}
