// A play that takes several taps, kept on the phone from its first tap until it is sent.

import { keep, recall, whenKept } from "../../lib/storage.js";

/**
 * @typedef {object} Entries what is kept of each kind of play
 * @property {ReturnType<import("./frame.js").Frame["toJSON"]>} frame
 * @property {Record<number, number>[]} round each side's count in each hole
 * @property {import("./counts.js").Counted} tally the same, on the pad itself
 * @property {{drops: import("./knock-in.js").Drop[], dead: boolean}} knock-in
 * @typedef {{kind: keyof Entries, entry: Entries[keyof Entries], began?: Moment}} Begun
 */

/** Where a game will be once the taps that wait are in. @param {Moment} from @param {Change<string>[]} taps @returns {Moment} */
export function momentAfter({ version, epoch, plays }, taps) {
  // Only the referee knows how many throws a shortcut stands for.
  const added = taps.map(({ kind, body }) =>
    kind === "play" ? 1 : kind === "undo" && !body.entry && !body.round ? -1 : Number.NaN,
  );
  const count = added.reduce((sum, one) => sum + one, plays ?? Number.NaN);
  return { version: version + taps.length, epoch, plays: Number.isNaN(count) ? null : count };
}

/** Whether a play was made or taken back between two moments. @param {Moment} then @param {Moment} now */
export function playedBetween(then, now) {
  const counted = then.plays !== null && now.plays !== null;
  return counted ? then.plays !== now.plays : then.version !== now.version;
}

export class Draft {
  /** @param {string} game @param {() => Moment} now @param {() => Moment} [seen] what the scorer has had time to read */
  constructor(game, now, seen = now) {
    this.name = /** @type {const} */ (`draft:${game}`);
    this.game = game;
    this.now = now;
    this.seen = seen;
  }

  /** @template {keyof Entries} Kind @param {Kind} kind */
  entry(kind) {
    const kept = recall(this.name);
    return kept?.kind === kind ? /** @type {Entries[Kind]} */ (kept.entry) : undefined;
  }

  /** Whether the scorer has chosen to enter this game throw by throw. */
  get byThrow() {
    return recall("by-throw") === this.game;
  }

  set byThrow(chosen) {
    keep("by-throw", chosen ? this.game : null);
  }

  get began() {
    return recall(this.name)?.began;
  }

  /** Whether the game has left the place that this was begun for. */
  get late() {
    return Boolean(this.began && playedBetween(this.began, this.now()));
  }

  /** @template {keyof Entries} Kind @param {Kind} kind @param {Entries[Kind]} entry @param {Moment} [began] */
  keep(kind, entry, began = this.entry(kind) ? this.began : this.seen()) {
    keep(this.name, { kind, entry, began });
  }

  /** Forgets it, and returns when it was begun. */
  finish() {
    const { began } = this;
    keep(this.name, null);
    return began;
  }

  /** Calls back when another tab changes it. @param {() => void} changed */
  watch(changed) {
    whenKept(this.name, changed);
  }
}
