// A player's unsent practice. Each throw is stored before it is sent, and leaves only when the
// server has it or the player discards it.

import { api, Refusal } from "../../lib/api.js";
import { keysFor } from "../../lib/keys.js";
import { keep, namesStarting, recall, whenKept } from "../../lib/storage.js";

const RETRY_MS = 1500;
const REFUSED_RETRY_MS = 15_000; // the organiser may open casual games again
const PREFIX = "practice:";

/**
 * @typedef {{id: string, aim: number, lands: number}} Throw
 * @typedef {Throw & {undo?: boolean}} Unsent
 */

export class PracticeOutbox {
  /** Why the last try did not get through. @type {Refusal | null} */
  trouble = null;
  /** False if this browser would lose the throws when the page closes. */
  durable = true;
  #sending = false;
  #retry = 0;

  /** @param {string} player @param {(skill?: Json) => void} changed */
  constructor(player, changed) {
    this.path = `/api/players/${player}/practice`;
    this.name = PREFIX + player;
    this.changed = changed;
    whenKept(this.name, () => {
      changed();
      this.#sendAfter(RETRY_MS); // in case the tab that added to it is closed
    });
  }

  /** Read afresh each time, since another tab may share it. @returns {Unsent[]} */
  get unsent() {
    return recall(this.name) ?? [];
  }

  /** Whether the server has said no, and is not just out of reach or busy. */
  get refused() {
    const status = this.trouble?.status ?? 0;
    return status >= 400 && status < 500 && status !== 408 && status !== 429;
  }

  /** @param {Throw} thrown */
  add(thrown) {
    this.#save([...this.unsent, thrown]);
    this.send();
  }

  /** @param {Throw} thrown */
  undo(thrown) {
    const { unsent } = this;
    // The first in the queue may have arrived, so only the server can take that back.
    const untried = unsent.findIndex(({ id }) => id === thrown.id) > 0;
    const others = unsent.filter(({ id }) => id !== thrown.id);
    this.#save(untried ? others : [...unsent, { ...thrown, undo: true }]);
    this.send();
  }

  discard() {
    this.trouble = null;
    this.#save([]);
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

  /** @param {Unsent[]} unsent @param {Json} [skill] */
  #save(unsent, skill) {
    this.durable = keep(this.name, unsent.length ? unsent : null);
    this.changed(skill);
  }

  /** @param {number} millis */
  #sendAfter(millis) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.send(), millis);
  }

  /** Returns whether to go on to the next. */
  async #sendFirst() {
    const [first] = this.unsent;
    if (!first) {
      this.trouble = null;
      return false;
    }
    const { id, aim, lands, undo } = first;
    const options = { keys: keysFor(), seconds: 5 };
    const sent = undo
      ? api("DELETE", `${this.path}/${id}`, options)
      : api("POST", this.path, { ...options, body: { id, aim, lands } });
    const answer = await sent.catch((error) => error);
    this.trouble = answer instanceof Refusal ? answer : null;
    if (this.trouble) {
      this.changed();
      this.#sendAfter(this.refused ? REFUSED_RETRY_MS : RETRY_MS);
    } else {
      const rest = this.unsent.filter((one) => one.id !== id || one.undo !== undo);
      this.#save(rest, answer);
    }
    return !this.trouble;
  }
}

/** Sends what drills on this phone left unsent. @param {() => void} [arrived] @param {string} [except] a player */
export function sendLeftOver(arrived, except) {
  for (const player of namesStarting(PREFIX).map((name) => name.slice(PREFIX.length))) {
    if (player === except) continue;
    const outbox = new PracticeOutbox(player, (skill) => {
      if (skill && !outbox.unsent.length) arrived?.();
    });
    outbox.send();
  }
}
