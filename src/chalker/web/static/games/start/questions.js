// The referee's questions about house rules, which come with the page.

import { $ } from "../../lib/dom.js";

/** @type {Record<RuleSet["sport"], Api["Question"][]>} */
const QUESTIONS = JSON.parse($("[data-questions]").dataset.questions ?? "");

/** Those of its sport, with its own answers. @param {RuleSet} rules @returns {{text: string, fields: HouseOption[]}[]} */
export function questionsOf({ sport, usual, asked, targets }) {
  return QUESTIONS[sport].map(({ text, fields }) => ({
    text,
    fields: fields.map((field) => ({
      ...field,
      usual: usual[field.key],
      asked: asked.includes(field.key),
      hint: usual[field.key] ? field.hint : targets,
    })),
  }));
}
