// What the pad says about the match that its game is part of.

import { api } from "../lib/api.js";
import { clockTime, sentence } from "../lib/dom.js";
import { SIDES, scoreText } from "../lib/sides.js";

/** Returns a function to call with each new state of the game. @param {(match: Json) => void} changed */
export function followMatch(changed) {
  let path = "";
  let seen = "";
  let latest = 0;
  return async (/** @type {Game} */ game, force = false) => {
    // A game that leaves its match no longer names it, so the number is remembered.
    if (game.match?.number) path = `/api/events/${game.match.event}/matches/${game.match.number}`;
    const state = `${game.status} ${game.view?.plays > 0}`;
    if (!path || (state === seen && !force)) return;
    seen = state;
    const mine = ++latest;
    const match = await api("GET", path).catch(() => null);
    if (match && mine === latest) changed(match);
  };
}

/** @param {Json} match */
function gamesWon(match) {
  const winners = match.games.map((/** @type {Json} */ game) => game.winner);
  return SIDES.map((side) => winners.filter((/** @type {string} */ one) => one === side).length);
}

/** @param {Json} match */
export function deadlineWords(match) {
  if (!match?.time_limit || match.result) return "";
  if (!match.deadline) return `${match.time_limit} min limit`;
  return `time at ${clockTime(match.deadline)}`;
}

/** Where the match stands, for a pad that has nothing to throw. @param {Json} match @param {Game} game */
export function matchWords(match, game) {
  if (match.result)
    return sentence(
      `${match.timed_out ? "time was called" : "the match is over"}: ${match.result}`,
    );
  if (match.held) return "The organiser has put this match on hold.";
  if (match.board && match.board.id !== game.board?.id)
    return `This match has moved to ${match.board.name}.`;
  if (!match.board)
    return match.paused ? "The event is paused." : "This match is waiting for a board.";
  const [a, b] = gamesWon(match);
  const ahead = a === b ? "It is" : `${match.names[a > b ? 0 : 1]} leads`;
  return `The match goes on. ${ahead} ${scoreText([Math.max(a, b), Math.min(a, b)])} in games.`;
}
