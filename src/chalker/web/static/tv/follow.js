// Following one game, on to its rematch, and back again if the win is undone.

import { server } from "../lib/api.js";
import { watch } from "../lib/stream.js";

const LOOK_BACK_MS = 5000;

/**
 * @param {string} first a game's id
 * @param {(game: Game) => void} show
 * @param {(connected: boolean) => void} connected
 */
export function followGame(first, show, connected) {
  /** The games that led to this one, and then this one. They last through a reload. @type {string[]} */
  let trail = history.state?.trail ?? [first];
  // An old game opened on purpose stays; one that was being watched moves on.
  let live = trail.length > 1;
  let stop = () => {};

  /** @param {string[]} games */
  function go(games) {
    trail = games;
    const id = trail[trail.length - 1];
    history.replaceState({ trail }, "", `/games/${id}/tv`);
    stop();
    stop = watch(`/api/games/${id}/stream`, {
      connected,
      missing: leave,
      game(game) {
        if (game.status === "deleted") return leave();
        show(game);
        if (game.rematch && live) return go([...trail, game.rematch]);
        live ||= !game.rematch;
        if (game.status !== "playing") lookBack();
      },
    });
  }

  /** Returns to the game before, if this one is no longer its rematch. */
  async function lookBack() {
    const games = trail;
    if (games.length < 2) return;
    const [before, now] = games.slice(-2);
    const path = { game: decodeURIComponent(before) };
    const game = await server("GET /api/games/{game}", { path }).catch(() => null);
    if (game && game.rematch !== now && games === trail) go(games.slice(0, -1));
  }

  async function leave() {
    const games = trail;
    await lookBack();
    if (games === trail) location.replace("/tv");
  }

  go(trail);
  setInterval(lookBack, LOOK_BACK_MS);
}
