// Importing sheets: what came of it, and the question about a duplicate that differs.

import { answerTo, dialog } from "../lib/dialogs.js";
import { button, counted, h } from "../lib/dom.js";

/** @typedef {Omit<Api["ImportReport"], "differing" | "strangers" | "encoding">} Report */

/** Closing the question keeps what is here. @param {Pick<Api["Duplicate"], "kept" | "copy">} words @returns {Promise<"keep" | "replace" | "both">} */
export async function askAboutCopy({ kept, copy }) {
  /** @param {string} label @param {string} choice */
  const way = (label, choice) => button(label, () => box.close(choice));
  const box = dialog(
    "Two copies of one game differ",
    h("p", {}, h("strong", {}, "Here: "), kept),
    h("p", {}, h("strong", {}, "In the file: "), copy),
    way("Keep the one here", "keep"),
    way("Use the one in the file", "replace"),
    way("They are two games: keep both", "both"),
  );
  const choice = await answerTo(box);
  return choice === "replace" || choice === "both" ? choice : "keep";
}

/** @param {string} name @param {Report} report */
export function importReport(name, { added, extended, known, refused, problems }) {
  const rest = [
    extended && `${extended} brought up to date`,
    known && `${known} already here`,
    refused && `${refused} refused`,
  ];
  const counts = [`${counted(added, "game")} added`, ...rest.filter(Boolean)].join(", ");
  const lines = problems.map((problem) => h("li", {}, problem));
  return h(
    "div",
    {},
    h("p", {}, `${name}: ${counts}.`),
    lines.length > 0 && h("ul", { class: "problem" }, lines),
  );
}

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  h("a", { href: URL.createObjectURL(content), download: name }).click();
}
