// Throwing by keyboard, from anywhere on the page.

export const KEYS = [
  ["↑ ↓", "power"],
  ["← →", "aim"],
  ["Shift ← →", "release"],
  ["K", "knock"],
  ["Space", "throw"],
];

/** @type {Record<string, number>} */
const POWER = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };
/** @type {Record<string, number>} */
const ACROSS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {import("./hand.js").Hand} hand @param {import("./gestures.js").Thrower} thrower @param {HTMLElement} go the Throw button */
export function followKeys(hand, thrower, go) {
  let knocks = 0;
  /** @type {Weight[]} */
  let targets = [];
  addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, #said")) return;
    if (!thrower.ready()) return;
    const { from, aim, power } = hand.line();
    if (key === " " || key === "Enter") {
      if (target.closest("button, a")) return;
      if (!event.repeat) thrower.release();
    } else if (key.toLowerCase() === "k") {
      if (targets !== thrower.weights()) [targets, knocks] = [thrower.weights(), 0];
      if (targets.length) hand.aimAt(targets[knocks++ % targets.length], true);
    } else if (target.matches("input")) return;
    else if (key in POWER) hand.set({ power: power + POWER[key] * (shiftKey ? 5 : 1) });
    else if (key in ACROSS && shiftKey) hand.set({ from: from + ACROSS[key] / 2 });
    else if (key in ACROSS) hand.set({ aim: aim + ACROSS[key] / 4 });
    else return;
    event.preventDefault();
    if (target.closest("button, a")) go.focus(); // so that Space then throws
  });
}
