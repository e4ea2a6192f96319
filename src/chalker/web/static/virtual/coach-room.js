// What the table has room for: how many weights, and where.

import { counted } from "../lib/dom.js";
import { colourOf, SIDES } from "../lib/sides.js";

/** @typedef {Api["CoachedGame"]["room"]} Room */

export const SHORT = "A weight on or short of the foul line is out of play.";

/** Whether it is clear of the foul line. @param {TableSpec} table @param {Spot} spot */
export function inPlay({ foul_line, diameter }, { distance }) {
  return distance < foul_line - diameter / 2;
}

/** The thrower first. @param {Side} thrower */
const inTurn = (thrower) => (thrower === "A" ? SIDES : [...SIDES].reverse());

/** @param {Weight[]} weights @param {Side} side */
const countOf = (weights, side) => weights.filter((weight) => weight.side === side).length;

/** The numbers of throws to come that leave enough weights thrown. @param {Room} room @param {Side} thrower @param {Weight[]} weights */
export function throwsThatFit(room, thrower, weights) {
  const lying = inTurn(thrower).map((side) => countOf(weights, side));
  return room.flatMap((most, n) => (lying.every((count, i) => count <= most[i]) ? n : []));
}

/** Why a side cannot have so many weights, or nothing if it can. @param {Room} room @param {Side} thrower @param {Weight[]} weights */
export function tooMany([most], thrower, weights) {
  const i = inTurn(thrower).findIndex((side, n) => countOf(weights, side) > most[n]);
  if (i < 0) return "";
  const colour = colourOf(inTurn(thrower)[i]);
  const allowed = most[i] ? `only ${counted(most[i], "weight")}` : "no weights";
  return `${colour} can have ${allowed} on the table${i ? "" : ", with one still to throw"}.`;
}
