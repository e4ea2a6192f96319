// A winning-chance bar for each game on the screen. A bar outlives its tile, which each play redraws.

import { followOdds } from "../odds/ask.js";
import { chanceBar } from "../odds/bar.js";

/** @type {Map<string, ReturnType<typeof following>>} */
const bars = new Map();

function following() {
  const bar = chanceBar();
  const follow = followOdds(
    (odds, { view }) => (odds.status === "ready" ? bar.show(odds.win, view.teams) : bar.clear()),
    bar.dim,
  );
  return { ...bar, follow };
}

/** Asks about these games, and no others. @param {Game[]} shown */
export function followChances(shown) {
  for (const [id, bar] of bars) {
    if (shown.some((game) => game.id === id)) continue;
    bar.follow(null);
    bars.delete(id);
  }
  for (const game of shown) {
    const bar = bars.get(game.id) ?? following();
    bars.set(game.id, bar);
    bar.follow(game.status === "playing" ? game : null);
    if (game.status !== "playing") bar.clear();
  }
}

/** @param {Game} game one that is being followed */
export function barOf(game) {
  return bars.get(game.id)?.element;
}
