// This browser's own storage. If that is full or refused, values last as long as the page.

const PREFIX = "chalker:";
/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @template {keyof Remembered} N @param {N} name @returns {Remembered[N] | null} */
export function recall(name) {
  try {
    const text = unsaved.has(name) ? unsaved.get(name) : localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Keeps a value, or forgets it for null. Returns whether that will outlast the page. @template {keyof Remembered} N @param {N} name @param {Remembered[N] | null} value */
export function keep(name, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/** What follows `start` in the names that are kept. @param {string} start */
export function keptUnder(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + start));
    return names.map((name) => name.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes a value. @param {string} name @param {() => void} changed */
export function whenKept(name, changed) {
  addEventListener("storage", (event) => event.key === PREFIX + name && changed());
}

export function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  keep("theme", root.dataset.theme);
}
