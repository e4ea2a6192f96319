// A form in a dialog, which stays open and says why if its work is refused.

import { dialog, why } from "./dialogs.js";
import { fill, h } from "./dom.js";

/** @param {string} title @param {string} action @param {() => Promise<unknown>} work `false` keeps it open @param {...(Child | Child[])} fields */
export function formDialog(title, action, work, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "primary big" }, action);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    fill(problem);
    try {
      if ((await work()) !== false) box.close();
    } catch (error) {
      fill(problem, why(error));
    }
    submit.disabled = false;
  }
  const dock = h("div", { class: "dock" }, problem, submit);
  const box = dialog(title, h("form", { class: "stack", onsubmit }, ...fields, dock));
  return box;
}
