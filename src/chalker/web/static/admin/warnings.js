// What the organiser should know about the server before printing anything.

import { api } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { $, button, fill, h, sentence } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";

/** @param {Json} club what /api/organiser answers */
export function showWarnings(club) {
  const reprinted = telling(async () => {
    const body = { cards_reprinted: true };
    showWarnings(await api("PATCH", "/api/organiser", { body, keys: keysFor() }));
  });
  /** @param {...Child} content */
  const notice = (...content) => h("div", { class: "notice stack tight" }, content);
  fill(
    $("#warnings"),
    !club.for_the_room &&
      notice(
        h(
          "p",
          {},
          "Only this machine can reach Chalker, so QR codes will not work on a phone. Start it with ",
          h("code", {}, "--lan"),
          " to let phones in.",
        ),
      ),
    club.moved_from &&
      notice(
        `Chalker's address has changed from ${club.moved_from} to ${club.address}, so older QR cards do not work.`,
        button("The cards are up to date now", reprinted),
      ),
    club.backup_problem && notice(`Today's backup failed. ${sentence(club.backup_problem)}`),
  );
}
