// What a pad says around the referee's calls.

import { roundName, SIDES } from "../lib/sides.js";

/** @param {View} view */
export function whereWords(view) {
  return `${roundName(view)} · from end ${view.end} · to ${view.target}`;
}

/** @param {View} view @param {boolean} tossed @param {boolean} awake */
export function openingWords(view, tossed, awake) {
  const name = view.throwers[SIDES.indexOf(view.first)];
  const first = tossed ? `${name} won the toss, and throws first.` : `${name} throws first.`;
  const how = view.washers
    ? "Tap where each washer lands."
    : "After the frame, tap in the weights from the far end.";
  return `${first} ${how}${awake ? "" : " This screen may sleep."}`;
}

/** @param {View} view */
export function winnerWords(view) {
  const verb = view.players[0].length > 1 ? "win" : "wins";
  return view.winner && `${view.teams[SIDES.indexOf(view.winner)]} ${verb}`;
}
