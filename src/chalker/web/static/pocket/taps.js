// A game's taps, from the thumb to storage. They are noted at once and taken one at a time, so
// those made while Python is starting survive the app being closed.

import { newId } from "../lib/api.js";
import { keep, keptUnder, recall } from "../lib/storage.js";
import { ask } from "./referee.js";
import { gameById, save } from "./store.js";

/** @typedef {Change & {id: string}} Tap */
/** @typedef {import("./store.js").Kept} Kept */

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** Runs after everything that was asked for before it. @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

/** @param {string} game */
export function waitingTaps(game) {
  return recall(`taps:${game}`) ?? [];
}

/** The app may have been closed between storing a tap's play and forgetting the tap. @param {Kept} game */
export function untaken(game) {
  return waitingTaps(game.id).filter((tap) => tap.id !== game.tap);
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

/**
 * What the referee makes of a change: what to store, or else the later plays that it does not fit.
 * @param {Kept} game @param {Tapped | Mending} kind @param {ChangeBody} body @param {Tap} [tap]
 * @returns {Promise<{misfit?: Misfit, changes: Partial<Kept>}>}
 */
export async function judge(game, kind, body, tap) {
  const given = kind === "undo" && !body.round ? { plays: game.entry?.plays ?? 1 } : body;
  const answer = await ask("change", { game, kind, body: given });
  if ("misfit" in answer) return { misfit: answer.misfit, changes: {} };
  const { note, game: after } = answer;
  const plays = after.plays.length - game.plays.length;
  const entry = tap && plays > 1 ? { label: tap.label, plays } : null;
  const notes = note ? [...game.notes, note] : game.notes;
  return { changes: { ...after, entry, notes, tap: tap?.id ?? game.tap } };
}

/** Scores the taps that wait in any game. Resolves to the games in which some could not be. */
export function takeWaitingTaps() {
  return inTurn(async () => {
    /** @type {Kept[]} */
    const behind = [];
    for (const id of keptUnder("taps:")) {
      let game = await gameById(id);
      if (!game) continue;
      try {
        for (const tap of waitingTaps(game.id)) {
          if (tap.id !== game.tap)
            game = await save((await judge(game, tap.kind, tap.body, tap)).changes, game);
          forgetTaps(game.id, tap.id);
        }
      } catch {
        behind.push(game); // its pad says why, when it is next opened
      }
    }
    return behind;
  });
}
