// What the list of players and a player's page share.

import { dialog, why } from "../lib/dialogs.js";
import { $, h } from "../lib/dom.js";
import { refresher } from "../lib/refresh.js";

export const refresh = refresher("people");

setInterval(() => document.hidden || !$("#rerating") || refresh(), 2000);

/**
 * A dialog with a form. A refusal shows in it, so that what was typed can be put right.
 * @param {string} title @param {Child[]} fields @param {string} yes @param {() => Promise<unknown>} work
 */
export function ask(title, fields, yes, work) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "primary" }, yes);
  const form = h("form", { class: "stack" }, fields, problem, submit);
  form.onsubmit = async (event) => {
    event.preventDefault();
    problem.textContent = "";
    submit.disabled = true;
    await work().catch((error) => problem.append(why(error)));
    submit.disabled = false;
  };
  dialog(title, form);
  $("input, select", form).focus();
}
