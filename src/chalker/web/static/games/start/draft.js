// A form as it was left, for Back and a reload. A browser restores some fields by itself, but not
// those that a script drew, and it does not tell the script.

const NAME = `chalker:draft:${location.pathname}`;

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/** Back may show a copy of the page that is older than the draft. */
export const cameBack = arrival?.type === "back_forward";

/** @typedef {{rules: import("./rules-choice.js").RulesChoice["draft"], shared: HouseRules[]}} More what the fields do not hold */

/** @param {HTMLFormElement} form @param {() => More} more */
export function keepDraft(form, more) {
  function write() {
    const fields = Object.fromEntries(new FormData(form));
    const open = [...form.querySelectorAll("details[open]")].map(({ id }) => id);
    try {
      sessionStorage.setItem(NAME, JSON.stringify({ fields, open, more: more() }));
    } catch {
      // With no storage, the form opens afresh.
    }
  }
  addEventListener("pagehide", write);
  document.addEventListener("visibilitychange", write); // a phone drops a hidden page unannounced
}

/** Fills the form in again, unless this is a new visit. @param {HTMLFormElement} form @returns {More | null} */
export function restoreDraft(form) {
  const draft = cameBack || arrival?.type === "reload" ? read() : null;
  if (!draft) return null;
  for (const [name, value] of Object.entries(draft.fields)) {
    const control = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
    if (control) control.value = value;
  }
  for (const fold of form.querySelectorAll("details")) fold.open = draft.open.includes(fold.id);
  return draft.more;
}

/** @returns {{fields: Record<string, string>, open: string[], more: More} | null} */
function read() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  } catch {
    return null;
  }
}
