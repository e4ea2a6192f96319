// A game's taps, from the thumb to storage. They are noted at once and taken one at a time, so
// those made while Python is starting survive the app being closed.

import { newId } from "../lib/api.js";
import { keep, recall } from "../lib/storage.js";

/** @typedef {Change & {id: string}} Tap */

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Runs after everything that was asked for before it. @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

/** @param {string} game @returns {Tap[]} */
export function waitingTaps(game) {
  return recall(`taps:${game}`) ?? [];
}

/** @param {string} game @param {Change} change */
export function noteTap(game, change) {
  keep(`taps:${game}`, [...waitingTaps(game), { ...change, id: newId() }]);
}

/** Forgets one tap, or with no id all of them. @param {string} game @param {string} [id] */
export function forgetTaps(game, id) {
  const left = id ? waitingTaps(game).filter((tap) => tap.id !== id) : [];
  keep(`taps:${game}`, left.length ? left : null);
}
