// Where the page tells the sports apart.

import { $ } from "../../lib/dom.js";
import { hand, roundSoFar } from "../../lib/sides.js";
import { makeBoard } from "../washers.js";
import { shuffleboard } from "./shuffleboard.js";

/** @type {OnScreen} */
const washers = {
  board: (_, send) => makeBoard($("#stage"), send ? { onAim: (aim) => send({ aim }) } : {}),
  held: ({ view }, i) => view.washers && hand(view.washers, i),
  soFar: ({ view }, i) => roundSoFar(view, i),
  called: () => true,
  clears: () => false, // the board pauses by itself
  atOnce: () => 0,
  menu: () => [],
};

/** @param {Game} game */
export function onScreen({ view }) {
  return { washers, shuffleboard }[view.sport];
}
