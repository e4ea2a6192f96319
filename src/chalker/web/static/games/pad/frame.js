// A frame while it is being entered: weights in order from the far end, and their notation.

/** @typedef {{side: Side, zone: Zone, level: boolean}} Placed `level`: with the weight before it */

/** The rows that a table may have, from the far end. Corners share the hangers' row. @type {Zone[]} */
export const ROWS = ["H", "4", "3", "2", "1"];

/** @param {Zone} zone */
export function rowOf(zone) {
  return Math.max(0, ROWS.indexOf(zone));
}

export class Frame {
  /** @type {Placed[]} */
  weights = [];
  /** @type {Set<Side>} */
  failed = new Set();

  /** @param {{weights: Placed[], failed: Side[]}} [kept] what `toJSON` gave */
  constructor(kept) {
    if (kept) [this.weights, this.failed] = [kept.weights, new Set(kept.failed)];
  }

  /** @param {Zone} zone */
  inRow(zone) {
    return this.weights.filter((weight) => rowOf(weight.zone) === rowOf(zone));
  }

  /** @param {Side} side */
  count(side) {
    return this.weights.filter((weight) => weight.side === side).length;
  }

  /** Puts a weight in a zone, just ahead of another there, or else last. @param {Placed} weight @param {Zone} zone @param {Placed} [aheadOf] */
  put(weight, zone, aheadOf) {
    this.remove(weight);
    this.failed.delete(weight.side);
    Object.assign(weight, { zone, level: false });
    let at = this.weights.findIndex(
      (other) => other === aheadOf || rowOf(other.zone) > rowOf(zone),
    );
    if (at < 0) at = this.weights.length;
    while (this.weights[at]?.level) at--; // never into the middle of a dead heat
    this.weights.splice(at, 0, weight);
  }

  /** @param {Placed} weight */
  remove(weight) {
    const at = this.weights.indexOf(weight);
    if (at < 0) return;
    this.weights.splice(at, 1);
    if (!weight.level && this.weights[at]) this.weights[at].level = false;
  }

  /** In its row, the weights before and after this one, and the next that is not level with that. @param {Placed} weight @returns {(Placed | undefined)[]} */
  neighbours(weight) {
    const row = this.inRow(weight.zone);
    const at = row.indexOf(weight);
    return [row[at - 1], row[at + 1], row.slice(at + 2).find((other) => !other.level)];
  }

  /** @param {Side} side */
  toggleFailed(side) {
    if (this.failed.delete(side)) return;
    for (const weight of this.weights.filter((one) => one.side === side)) this.remove(weight);
    this.failed.add(side);
  }

  get empty() {
    return !this.weights.length && !this.failed.size;
  }

  toJSON() {
    return { weights: this.weights, failed: [...this.failed] };
  }

  toString() {
    const failed = [...this.failed].map((side) => ` ${side}X`);
    const weights = this.weights.map(
      ({ side, zone, level }) => `${level ? "=" : " "}${side}${zone}`,
    );
    return [...failed, ...weights].join("").trim() || "-";
  }
}
