// A round while it is being entered as the washers lie: each side's count in each hole.

import { mayBeClosest, nearWords } from "./closest.js";
import { holeWord } from "./equipment.js";

/** @typedef {{holes: Record<string, number>[], near?: string | null}} Counted */

export class Counts {
  /** @param {WashersView} washers @param {Counted} [kept] what `toJSON` gave */
  constructor(washers, kept) {
    this.washers = washers;
    this.holes = structuredClone(kept?.holes ?? [{}, {}]);
    this.near = kept?.near ?? null;
  }

  /** @param {number} i @param {number} hole */
  of(i, hole) {
    return this.holes[i][hole] ?? 0;
  }

  /** Each side's washers that are in no hole. */
  get rest() {
    const { throws } = this.washers;
    return this.holes.map((side) => Object.values(side).reduce((left, n) => left - n, throws));
  }

  /** Returns whether there was a washer to move. @param {number} i @param {number} hole @param {number} by */
  add(i, hole, by) {
    const count = this.of(i, hole) + by;
    if (count < 0 || by > this.rest[i]) return false;
    if (count) this.holes[i][hole] = count;
    else delete this.holes[i][hole];
    if (this.near && !mayBeClosest(this.near, this.rest)) this.near = null;
    return true;
  }

  get empty() {
    return !this.near && this.rest.every((left) => left === this.washers.throws);
  }

  /** The closest washer has yet to be tapped. */
  get unmeasured() {
    return Boolean(this.washers.closest) && !this.near && this.rest.some(Boolean);
  }

  /** For a list of unsent plays. @param {string[]} names */
  label(names) {
    const sides = names.map((name, i) => {
      const drops = this.washers.holes.flatMap((hole) =>
        Array(this.of(i, hole.value)).fill(holeWord(hole)),
      );
      return `${name}: ${drops.join(", ") || "none"}`;
    });
    return `Round (${[...sides, ...(this.near ? [nearWords(this.near)] : [])].join("; ")})`;
  }

  /** @returns {{holes: Counted["holes"], near?: string}} */
  toJSON() {
    const { holes, near } = this;
    return near ? { holes, near } : { holes };
  }
}
