// A game's unsent changes. Each is stored before it is sent, and leaves only when the server has
// it or the scorer discards it. They go one at a time, each on the version that the last one made.

import { newId, refusedAs, server } from "../../lib/api.js";
import { KeptQueue, RETRY_MS } from "../../lib/queue.js";

/**
 * @typedef {Change<Tapped | "unsent"> & {id: string, tried?: boolean, was?: Stored}} Unsent `was`: the changes that it places
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} epoch
 * @property {number | null} plays how many the game had at `version`, if that is known
 * @property {string} [board]
 * @property {string} teams for other pages to name the game
 * @property {Unsent[]} changes
 * @property {{status: number, why: string, choices?: Api["StandOrReplay"]["choices"]} | null} refusal of the first change; nothing is sent past it
 */

/**
 * Sends a change once. @param {string} game @param {Unsent["kind"] | Mending | "abandon" | "resume"} kind
 * @param {ChangeBody & Api["Change"]} body @param {string[]} keys @param {number} [seconds]
 */
function sendChange(game, kind, body, keys, seconds) {
  const last = kind === "play" ? "plays" : kind;
  return server(`POST /api/games/{game}/${last}`, { path: { game }, body, keys, seconds });
}

/** One change that does not wait, on the version that the scorer saw. @param {Game} game @param {Mending | "abandon" | "resume"} kind @param {string[]} keys @param {ChangeBody} [body] */
export function changeNow({ id, version, epoch }, kind, keys, body) {
  return sendChange(id, kind, { ...body, id: newId(), version, epoch }, keys);
}

/** @extends {KeptQueue<`outbox:${string}`, Api["ChangedGame"]>} */
export class Outbox extends KeptQueue {
  /** The last change that got through. @type {{version: number, change: Unsent} | null} */
  applied = null;
  /** @type {Map<string, (why: string | null) => void>} */
  #waiting = new Map();

  /** @param {string} game @param {() => string[]} keys @param {(game?: Game) => void} changed */
  constructor(game, keys, changed) {
    super(`outbox:${game}`, () => this.#tryFirst(), changed);
    this.game = game;
    this.keys = keys;
    this.changed = changed;
  }

  get changes() {
    return this.stored?.changes ?? [];
  }

  /** @param {Stored} stored @param {Game} [game] */
  #save(stored, game) {
    this.store(stored.changes.length ? stored : null);
    this.changed(game);
  }

  /**
   * @param {Change} change @param {Game} game @param {Moment} seen what the scorer was looking at
   * @returns {Promise<string | null>} see `Referee.send`
   */
  add({ kind, body, label }, { view, board }, seen) {
    const about = { teams: view.teams.join(" vs "), board: board?.id };
    const stored = this.stored ?? { ...seen, ...about, changes: [], refusal: null };
    const last = stored.changes.at(-1);
    const id = newId();
    // A change that has been tried may have arrived, so only the server can take that back.
    const here = last && (!last.tried || stored.refusal) && !last.was;
    if (kind === "undo" && here && last.kind !== "undo") stored.changes.pop();
    else stored.changes.push({ kind, body, label, id });
    this.#save(stored);
    this.send();
    // Only a round in a dialog has somewhere to show its refusal.
    if (kind !== "round" || last || !document.querySelector("dialog[open]"))
      return Promise.resolve(null);
    return new Promise((answer) => {
      this.#waiting.set(id, answer);
      setTimeout(() => this.#waiting.delete(id) && answer(null), RETRY_MS);
    });
  }

  /** After a refusal: tries only these changes again. @param {string[]} ids @param {ChangeBody} [more] added to the first */
  resolve(ids, more = {}) {
    const stored = this.stored;
    if (!stored) return;
    const changes = stored.changes.filter(({ id }) => ids.includes(id));
    if (changes[0]) Object.assign(changes[0].body, more);
    this.#save({ ...stored, changes, refusal: null });
    this.send();
  }

  /** After a refusal: swaps a change for others, which wait for the same decision. @param {string} id @param {Change[]} others */
  replace(id, others) {
    const stored = this.stored;
    if (!stored?.refusal) return;
    /** @type {Unsent[]} */
    const fresh = others.map(({ kind, body, label }) => ({ kind, body, label, id: newId() }));
    const changes = stored.changes.flatMap((change) => (change.id === id ? fresh : change));
    this.#save({ ...stored, changes, refusal: { ...stored.refusal, why: "" } });
  }

  /** Changes as the server takes them for placing. @param {Change<string>[]} changes @param {boolean[]} wanted @param {Game} game */
  asTaps(changes, wanted, game) {
    const { version, epoch } = this.stored ?? game;
    const taps = changes.map(({ kind, body: { play, holes, near, entry, round } }, n) => ({
      ...{ kind, play, holes, near, entry, round },
      wanted: wanted[n],
    }));
    // After a restore, a version says nothing about where they belong.
    const since = epoch === game.epoch ? version : null;
    return { since, taps: /** @type {Api["Taps"]["taps"]} */ (taps) };
  }

  /** After a refusal: sends the wanted changes as one, on the game as it now is. @param {boolean[]} wanted @param {Api["Unsent"]["place"]} place @param {Game} game */
  place(wanted, place, game) {
    const was = this.stored;
    if (!was) return;
    const body = { ...this.asTaps(was.changes, wanted, game), place };
    const label = was.changes.flatMap((change, n) => (wanted[n] ? change.label : [])).join(", ");
    const { version, epoch } = game;
    /** @type {Unsent} */
    const change = { kind: "unsent", body, label, id: newId(), was };
    this.#save({ ...was, version, epoch, changes: [change], refusal: null });
    this.send();
  }

  /** @returns {import("../../lib/queue.js").Sending<Api["ChangedGame"]> | null} */
  #tryFirst() {
    const { stored } = this;
    if (!stored || stored.refusal) return null;
    stored.changes[0].tried = true;
    this.store(stored);
    const { version, epoch } = stored;
    const { id, kind, body } = stored.changes[0];
    return {
      answer: sendChange(this.game, kind, { ...body, id, version, epoch }, this.keys(), 5),
      taken: (game) => this.#taken(id, game),
      refused: (refusal) => this.#refused(id, refusal),
    };
  }

  /** @param {string} id @param {Api["ChangedGame"]} game */
  #taken(id, game) {
    const { stored } = this;
    if (stored?.changes[0].id !== id) return this.changed(game); // another tab has dealt with it
    const [change, ...changes] = stored.changes;
    this.applied = { version: game.applied, change };
    const plays = game.version === game.applied ? game.view.plays : null;
    this.#save({ ...stored, version: game.applied, plays, changes }, game);
    this.#answer(id, null);
  }

  /** @param {string} id @param {import("../../lib/api.js").Refusal} refusal */
  #refused(id, refusal) {
    const { stored } = this;
    if (stored?.changes[0].id !== id) return this.changed();
    const { status, message } = refusal;
    const [first, second, ...rest] = stored.changes;
    const game = refusedAs(refusal, "game-conflict") ?? undefined;
    const choices = refusedAs(refusal, "stand-or-replay")?.choices;
    if (first.was && !choices) {
      const changes = [...first.was.changes, ...stored.changes.slice(1)];
      this.#save({ ...first.was, changes, refusal: { status, why: message } }, game);
    } else if (first.kind !== "undo" && !first.was && second?.kind === "undo") {
      this.#save({ ...stored, changes: rest }, game); // the scorer had already taken it back
    } else if (status === 422 && !second && this.#answer(id, message)) {
      this.#save({ ...stored, changes: [] }); // its dialog is still open, with the counts in it
    } else {
      this.#answer(id, null);
      this.#save({ ...stored, refusal: { status, why: message, choices } }, game);
    }
  }

  /** Tells whoever waits on a change, and returns whether anyone did. @param {string} id @param {string | null} why */
  #answer(id, why) {
    this.#waiting.get(id)?.(why);
    return this.#waiting.delete(id);
  }
}
