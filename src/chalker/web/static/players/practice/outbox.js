// A player's unsent practice. A throw leaves only when the server has it or the player discards it.

import { server } from "../../lib/api.js";
import { keysFor } from "../../lib/keys.js";
import { KeptQueue } from "../../lib/queue.js";
import { keptUnder } from "../../lib/storage.js";

/**
 * @typedef {Required<BodyOf<"POST /api/players/{player}/practice">>} Throw
 * @typedef {Throw & {undo?: boolean}} Unsent
 * @typedef {Answer<"POST /api/players/{player}/practice">} Skill
 */

/** @extends {KeptQueue<`practice:${string}`, Skill>} */
export class PracticeOutbox extends KeptQueue {
  /** @param {string} player @param {(skill?: Skill) => void} changed */
  constructor(player, changed) {
    super(`practice:${player}`, () => this.#tryFirst(), changed);
    this.player = player;
    this.changed = changed;
  }

  get unsent() {
    return this.stored ?? [];
  }

  /** Whether the server has said no. The throws stay, as the organiser may open casual games again. */
  get refused() {
    return this.trouble?.passing === false;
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

  /** @param {Unsent[]} unsent @param {Skill} [skill] */
  #save(unsent, skill) {
    this.store(unsent.length ? unsent : null);
    this.changed(skill);
  }

  /** @returns {import("../../lib/queue.js").Sending<Skill> | null} */
  #tryFirst() {
    if (!this.unsent.length) return null;
    const { id, aim, lands, undo } = this.unsent[0];
    const asked = { path: { player: this.player, throw: id }, keys: keysFor(), seconds: 5 };
    const rest = () => this.unsent.filter((one) => one.id !== id || one.undo !== undo);
    return {
      answer: undo
        ? server("DELETE /api/players/{player}/practice/{throw}", asked)
        : server("POST /api/players/{player}/practice", { ...asked, body: { id, aim, lands } }),
      taken: (skill) => this.#save(rest(), skill),
    };
  }
}

/** Sends what drills on this phone left unsent. @param {() => void} [arrived] @param {string} [except] a player */
export function sendLeftOver(arrived, except) {
  for (const player of keptUnder("practice:")) {
    if (player === except) continue;
    const outbox = new PracticeOutbox(player, (skill) => {
      if (skill && !outbox.unsent.length) arrived?.();
    });
    outbox.send();
  }
}
