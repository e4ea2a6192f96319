// Forms that say why when their work is refused.

import { Refusal } from "./api.js";
import { dialog, why } from "./dialogs.js";
import { $, field, fill, h } from "./dom.js";

/** Sends the form once at a time, and points at a refused field. @param {HTMLFormElement} form @param {() => Promise<unknown>} work */
export function onSubmit(form, work) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const send = /** @type {HTMLButtonElement} */ ($("button.primary", form));
    const problem = $(".problem", form);
    fill(problem);
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    send.disabled = true;
    try {
      await work();
    } catch (error) {
      fill(problem, why(error));
      const wrong = error instanceof Refusal && field(form, error.body.field ?? "");
      if (wrong instanceof HTMLElement) wrong.setAttribute("aria-invalid", "true");
    }
    send.disabled = false;
  };
}

/** A form in a dialog, which stays open until its work is done. @param {string} title @param {string} action @param {() => Promise<unknown>} work `false` keeps it open @param {...(Child | Child[])} fields */
export function formDialog(title, action, work, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const dock = h("div", { class: "dock" }, problem, h("button", { class: "primary big" }, action));
  const form = h("form", { class: "stack" }, ...fields, dock);
  const box = dialog(title, form);
  onSubmit(form, async () => {
    if ((await work()) !== false) box.close();
  });
  return box;
}
