// Sheets into and out of the club.

import { askAboutCopy, importReport } from "../games/duplicates.js";
import { server } from "../lib/api.js";
import { telling, why } from "../lib/dialogs.js";
import { $, button, fill, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { encodingChoice, readAs } from "../players/encodings.js";
import { LONG, save } from "./moving.js";

const COUNTS = /** @type {const} */ (["added", "extended", "known", "refused"]);

$("#encodings").append(encodingChoice());
const chosen = /** @type {HTMLSelectElement} */ ($("#encodings select"));

/** @param {Blob} body @param {Asked<"POST /api/sheets">["query"]} query */
function send(body, query) {
  return server("POST /api/sheets", { body, query, keys: keysFor(), seconds: LONG });
}

/** @param {File} file */
async function importFile(file) {
  const name = file.name.slice(-200);
  const encoding = chosen.value || null;
  const report = await send(file, { name, encoding });
  for (const { sheet, problem, ...words } of report.differing) {
    const differing = await askAboutCopy(words);
    report.problems.splice(report.problems.indexOf(problem), 1);
    report.refused--;
    if (differing === "keep") {
      report.known++;
      continue;
    }
    const more = await send(new Blob([sheet]), { name, differing });
    for (const count of COUNTS) report[count] += more[count];
    report.problems.push(...more.problems);
  }
  const shown = importReport(file.name, report);
  const addThem = telling(async () => {
    await send(file, { name, encoding, add_players: true });
    fill(strangers, "They are players now, and their games are rated.");
  });
  const strangers = h(
    "p",
    {},
    `Games with ${report.strangers.join(", ")} are not rated, as the club has no such player. `,
    button("Add them as players", addThem),
  );
  if (report.encoding) shown.append(h("p", {}, readAs(report.encoding)));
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
  files.value = chosen.value = ""; // the next files may well be Unicode
}

/** @param {Event} tap */
export async function exportSheets(tap) {
  await save("/api/sheets", tap);
  const { note } = await server("GET /api/sheets/left-out", { keys: keysFor() });
  fill($("#exported"), note && h("p", { class: "notice" }, note));
}
