// Enter in a field of the new game form, and the word on a phone's Enter key that says what it does.

const TYPED = "input:not([type=radio], [type=checkbox], [type=hidden], :disabled)";

/** The next field to fill in, among the names or within one fold. @param {HTMLInputElement} input */
function nextField(input) {
  const fold = input.closest("details");
  const all = /** @type {NodeListOf<HTMLInputElement>} */ (input.form?.querySelectorAll(TYPED));
  const fields = [...all].filter(
    (one) => one.closest("details") === fold && !one.closest("[hidden], #game"),
  );
  return fields[fields.indexOf(input) + 1];
}

/**
 * Enter goes on to the next field. After the last name it starts the game, and in a field with a button
 * beside it, it does the same as that.
 * @param {HTMLFormElement} form @param {Record<string, (event: Event) => unknown>} actions by the field's name
 */
export function guideEnter(form, actions) {
  /** @param {HTMLInputElement} input */
  function meaning(input) {
    if (actions[input.name]) return "done";
    if (nextField(input)) return "next";
    return input.closest("details") ? "done" : "go";
  }
  /** @param {Event} event */
  const typedIn = ({ target }) =>
    target instanceof HTMLInputElement && target.matches(TYPED) ? target : null;

  form.addEventListener("focusin", (event) => {
    const input = typedIn(event);
    if (input) input.enterKeyHint = meaning(input);
  });
  form.addEventListener("keydown", (event) => {
    const input = typedIn(event);
    if (!input || event.key !== "Enter" || event.isComposing || meaning(input) === "go") return;
    event.preventDefault();
    if (actions[input.name]) actions[input.name](event);
    else if (meaning(input) === "next") nextField(input).focus();
    else input.closest("details")?.querySelector("summary")?.focus();
  });
}
