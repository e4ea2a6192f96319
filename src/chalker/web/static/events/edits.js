// Saving only what was changed in a form, so that a page left open undoes nobody's work.

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The fields that differ from those that the form opened with. @param {Json} opened @param {Json} mine @returns {Json} */
export function edits(opened, mine) {
  return Object.fromEntries(Object.entries(mine).filter(([key, one]) => !same(one, opened[key])));
}

/** The server takes the stages whole, so edits to them are laid over the latest. @param {Json} opened @param {Json} mine @param {Json} latest */
export function settingsEdits(opened, mine, latest) {
  const changed = edits(opened, mine);
  if (!changed.stages) return changed;
  const stages = { ...latest.stages };
  for (const [name, stage] of Object.entries(edits(opened.stages, mine.stages))) {
    const own = stage && opened.stages[name] && stages[name] && edits(opened.stages[name], stage);
    const rules = (own?.rules || own?.options) && { rules: stage.rules, options: stage.options };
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
