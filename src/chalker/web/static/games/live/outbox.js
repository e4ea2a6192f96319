// A game's unsent changes. Each is stored before it is sent, and leaves only when the server has
// it or the scorer discards it. They go one at a time, each on the version that the last one made.

import { api, newId, Refusal } from "../../lib/api.js";
import { keep, recall, whenKept } from "../../lib/storage.js";

const RETRY_MS = 1500;

/**
 * @typedef {Change & {id: string, tried?: boolean, was?: Stored}} Unsent `was`: the changes that it places
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} epoch
 * @property {number | null} plays how many the game had at `version`, if that is known
 * @property {string} [board]
 * @property {string} teams for other pages to name the game
 * @property {Unsent[]} changes
 * @property {{status: number, why: string, choices?: Json} | null} refusal of the first change; nothing is sent past it
 */

/** The route for a kind of change. @param {string} game @param {string} kind */
export function changePath(game, kind) {
  return `/api/games/${game}/${kind === "play" ? "plays" : kind}`;
}

export class Outbox {
  /** Why the last try did not get through, if it is worth trying again. @type {Refusal | null} */
  trouble = null;
  /** False if this browser would lose the changes when the page closes. */
  durable = true;
  /** The last change that got through. @type {{version: number, change: Change} | null} */
  applied = null;
  /** @type {Map<string, (why: string | null) => void>} */
  #waiting = new Map();
  #sending = false;
  #retry = 0;

  /** @param {string} game @param {() => string[]} keys @param {(game?: Game) => void} changed */
  constructor(game, keys, changed) {
    this.game = game;
    this.keys = keys;
    this.changed = changed;
    this.name = `outbox:${game}`;
    whenKept(this.name, () => {
      changed();
      this.#sendSoon(); // in case the tab that added to it is closed
    });
  }

  /** Read afresh each time, since another tab may share it. @returns {Stored | null} */
  get stored() {
    return recall(this.name);
  }

  get changes() {
    return this.stored?.changes ?? [];
  }

  /** @param {Stored} stored @param {Game} [game] */
  #save(stored, game) {
    this.durable = keep(this.name, stored.changes.length ? stored : null);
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
    if (kind !== "round" || last) return Promise.resolve(null);
    return new Promise((answer) => {
      this.#waiting.set(id, answer);
      setTimeout(() => this.#waiting.delete(id) && answer(null), RETRY_MS);
    });
  }

  /** After a refusal: tries only these changes again. @param {string[]} ids @param {object} [more] added to the first */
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
    const fresh = others.map(({ kind, body, label }) => ({ kind, body, label, id: newId() }));
    const changes = stored.changes.flatMap((change) => (change.id === id ? fresh : change));
    this.#save({ ...stored, changes, refusal: { ...stored.refusal, why: "" } });
  }

  /** Changes as the server takes them for placing. @param {Change[]} changes @param {boolean[]} wanted @param {Game} game */
  asTaps(changes, wanted, game) {
    const { version, epoch } = this.stored ?? game;
    const taps = changes.map(({ kind, body: { play, holes, entry } }, n) => ({
      ...{ kind, play, holes, entry },
      wanted: wanted[n],
    }));
    // After a restore, a version says nothing about where they belong.
    return { since: epoch === game.epoch ? version : null, taps };
  }

  /** After a refusal: sends the wanted changes as one, on the game as it now is. @param {boolean[]} wanted @param {string} place @param {Game} game */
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

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      while (await this.#sendFirst());
    } finally {
      this.#sending = false;
    }
  }

  #sendSoon() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.send(), RETRY_MS);
  }

  /** Returns whether to go on to the next. */
  async #sendFirst() {
    const stored = this.stored;
    if (!stored || stored.refusal) {
      this.trouble = null;
      return false;
    }
    const { id, kind, body } = stored.changes[0];
    stored.changes[0].tried = true;
    keep(this.name, stored);
    const change = { ...body, id, version: stored.version, epoch: stored.epoch };
    const options = { body: change, keys: this.keys(), seconds: 5 };
    const answer = await api("POST", changePath(this.game, kind), options).catch((error) => error);
    const failed = answer instanceof Refusal;
    this.trouble = failed && isPassing(answer.status) ? answer : null;
    const now = this.stored;
    if (this.trouble) {
      this.changed();
      this.#sendSoon();
    } else if (now?.changes[0].id !== id) {
      this.changed(failed ? undefined : answer); // another tab has dealt with it
    } else if (failed) {
      this.#refused(now, answer);
    } else {
      this.applied = { version: answer.applied, change: now.changes[0] };
      const plays = answer.version === answer.applied ? answer.view.plays : null;
      this.#save({ ...now, version: answer.applied, plays, changes: now.changes.slice(1) }, answer);
      this.#answer(id, null);
    }
    return !this.trouble;
  }

  /** @param {Stored} stored @param {Refusal} refusal */
  #refused(stored, { status, message, body }) {
    const [first, second, ...rest] = stored.changes;
    const game = status === 409 ? body : undefined;
    if (first.was && !body.choices) {
      const changes = [...first.was.changes, ...stored.changes.slice(1)];
      this.#save({ ...first.was, changes, refusal: { status, why: message } }, game);
    } else if (first.kind !== "undo" && !first.was && second?.kind === "undo") {
      this.#save({ ...stored, changes: rest }, game); // the scorer had already taken it back
    } else if (status === 422 && !second && this.#answer(first.id, message)) {
      this.#save({ ...stored, changes: [] }); // its dialog is still open, with the counts in it
    } else {
      this.#answer(first.id, null);
      const refusal = { status, why: message, choices: body.choices };
      this.#save({ ...stored, refusal }, game);
    }
  }

  /** Tells whoever waits on a change, and returns whether anyone did. @param {string} id @param {string | null} why */
  #answer(id, why) {
    this.#waiting.get(id)?.(why);
    return this.#waiting.delete(id);
  }
}

/** @param {number} status */
function isPassing(status) {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}
