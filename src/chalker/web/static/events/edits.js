// Saving only what was changed in a form, so that a page left open undoes nobody's work.

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The fields that differ from those that the form opened with. @template {object} T @param {T} opened @param {T} mine */
export function edits(opened, mine) {
  const was = new Map(Object.entries(opened));
  const changed = Object.entries(mine).filter(([key, one]) => !same(one, was.get(key)));
  return /** @type {Partial<T>} */ (Object.fromEntries(changed));
}

/** The server takes the stages whole, so edits to them are laid over the latest. @param {Api["SettingsBody"]} opened @param {Api["SettingsBody"]} mine @param {Api["SettingsView"]} latest */
export function settingsEdits(opened, mine, latest) {
  const changed = edits(opened, mine);
  if (!changed.stages) return changed;
  const before = opened.stages ?? {};
  const stages = /** @type {typeof before} */ ({ ...latest.stages });
  for (const [name, stage = null] of Object.entries(edits(before, changed.stages))) {
    const own = stage && before[name] && stages[name] && edits(before[name], stage);
    const rules = (own?.rules || own?.options) && { rules: stage?.rules, options: stage?.options };
    stages[name] = own ? { ...stages[name], ...own, ...rules } : stage;
  }
  return { ...changed, stages };
}

/** The latest list, with what was added to the form's and without what was taken from it. @template T @param {T[]} opened @param {T[]} mine @param {T[]} latest */
export function listEdits(opened, mine, latest) {
  /** @param {T[]} list */
  const missingFrom = (list) => (/** @type {T} */ one) => !list.some((other) => same(one, other));
  const goneSince = opened.filter(missingFrom(latest));
  const addedSince = latest.filter(missingFrom(opened)).filter(missingFrom(mine));
  return [...mine.filter(missingFrom(goneSince)), ...addedSince];
}
