// The power gauge's scale, from 0 to 1. It is finest at the far end, where an inch matters most.

const AT_THE_END = 0.7;
const FINE_INCHES = 4;

/** @param {TableSpec} spec */
export function powerScale({ length, foul_line }) {
  const softest = Math.asinh(Math.min(length, foul_line + 25) / FINE_INCHES);
  const hardest = Math.asinh((1.5 * length) / FINE_INCHES);
  /** @param {boolean} onTheTable */
  const slope = (onTheTable) => (onTheTable ? softest / AT_THE_END : hardest / (1 - AT_THE_END));
  return {
    /** How far from the end a weight would stop; below 0 is beyond it. @param {number} power */
    reach: (power) => FINE_INCHES * Math.sinh((AT_THE_END - power) * slope(power < AT_THE_END)),
    /** @param {number} reach */
    power: (reach) => within(AT_THE_END - Math.asinh(reach / FINE_INCHES) / slope(reach > 0), 0, 1),
  };
}

/** @param {number} value @param {number} least @param {number} most */
export function within(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number} reach */
export function reachWords(reach) {
  const inches = Math.abs(reach).toFixed(Math.abs(reach) < 10 ? 1 : 0);
  return `${inches} in ${reach < 0 ? "past" : "from"} the end`;
}

/** @param {number} offset */
export function offsetWords(offset) {
  if (Math.abs(offset) < 0.05) return "centre";
  return `${Math.abs(offset).toFixed(1)} in ${offset < 0 ? "left" : "right"}`;
}
