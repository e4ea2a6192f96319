// What the pad says about the match that its game is part of.

import { api, Refusal } from "../../lib/api.js";
import { clockTime, sentence } from "../../lib/dom.js";
import { SIDES, scoreText } from "../../lib/sides.js";
import { keep, recall } from "../../lib/storage.js";

// A game that is over hears nothing of what then happens to its match.
const LOOK_AGAIN_MS = 4000;

/** The address of a game's match. A game that leaves its match no longer names it, so it is remembered. @param {Game} game @returns {string | undefined} */
export function matchPath({ id, match }) {
  if (match?.number)
    keep("last-match", { id, path: `/api/events/${match.event}/matches/${match.number}` });
  const last = recall("last-match");
  return last?.id === id ? last.path : undefined;
}

/**
 * Returns a function to call with each new state of the game.
 * @param {(match: Json) => void} changed given the match with its `path`, or why it is `gone`
 */
export function followMatch(changed) {
  let path = "";
  let seen = "";
  let over = false;
  let latest = 0;

  async function look() {
    const mine = ++latest;
    const match = await api("GET", path).catch(
      (error) => error instanceof Refusal && error.status === 404 && { gone: error.message },
    );
    if (match && mine === latest) changed({ ...match, path });
  }

  setInterval(() => path && over && !document.hidden && look(), LOOK_AGAIN_MS);
  return (/** @type {Game} */ game, force = false) => {
    path = matchPath(game) ?? path;
    over = game.status !== "playing";
    const state = `${game.status} ${game.view?.plays > 0}`;
    if (!path || (state === seen && !force)) return;
    seen = state;
    look();
  };
}

/** @param {Json} match */
function gamesWon(match) {
  const winners = match.games.map((/** @type {Json} */ game) => game.winner);
  return SIDES.map((side) => winners.filter((/** @type {string} */ one) => one === side).length);
}

/** @param {Json[] | undefined} games @param {Game} game */
const among = (games, { id }) => Boolean(games?.some((one) => one.game === id));

/** Whether the match has another game for these players on this board. @param {Json} match @param {Game} game */
export function goesOn(match, game) {
  const here = match?.board && match.board.id === game.board?.id;
  return Boolean(here && !match.result && game.status === "finished" && among(match.games, game));
}

/** @param {Json} match */
export function deadlineWords(match) {
  if (!match?.time_limit || match.result) return "";
  if (!match.deadline) return `${match.time_limit} min limit`;
  return `time at ${clockTime(match.deadline)}`;
}

/** Where the match stands, for a pad that has nothing to throw. @param {Json} match @param {Game} game */
export function matchWords(match, game) {
  if (match.gone) return `${sentence(match.gone)} This game no longer counts in it.`;
  if (match.result && !among(match.displaced, game))
    return sentence(
      `${match.timed_out ? "time was called" : "the match is over"}: ${match.result}`,
    );
  if (!among(match.games, game)) {
    const where = match.board ? `, on ${match.board.name}` : "";
    const now = match.result ?? `${match.names.join(" vs ")}${where}`;
    return `This game no longer counts in the event. The match is now: ${now}.`;
  }
  if (match.held) return "The organiser has put this match on hold.";
  if (match.board && match.board.id !== game.board?.id)
    return `This match has moved to ${match.board.name}.`;
  if (!match.board)
    return match.paused ? "The event is paused." : "This match is waiting for a board.";
  const [a, b] = gamesWon(match);
  const ahead = a === b ? "It is" : `${match.names[a > b ? 0 : 1]} leads`;
  return `The match goes on. ${ahead} ${scoreText([Math.max(a, b), Math.min(a, b)])} in games.`;
}
