// Scoring a fixture's next game on a pad.

import { server } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { button } from "../lib/dom.js";
import { padLink } from "../lib/keys.js";

/** @param {string} league @param {number} number the fixture's @param {string[]} keys */
export function liveControls(league, number, keys) {
  const start = async () => {
    const asked = { path: { league, number }, keys };
    const game = await server("POST /api/leagues/{league}/fixtures/{number}/game", asked);
    location.assign(padLink(game));
  };
  return button("Score on the pad", telling(start));
}
