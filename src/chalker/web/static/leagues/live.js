// Scoring a fixture's next game on a pad.

import { server } from "../lib/api.js";
import { confirmed, telling } from "../lib/dialogs.js";
import { button } from "../lib/dom.js";
import { padLink } from "../lib/keys.js";

/** Asks first if the next game would start without a line-up. @param {Api["FixtureDetail"]} fixture */
function goesAhead({ games, teams }) {
  const next = games.find((game) => game.to_play);
  if (!next || games.some((game) => game.to_play && game.live)) return true;
  const unnamed = teams.filter((team, side) => team.roster.length && !next.players[side].length);
  if (!unnamed.length) return true;
  const whose = unnamed.map(({ name }) => name).join(" or ");
  const detail = `Game ${next.game} has no line-up for ${whose}. It would start with no handicap, and be unrated until both sides are named.`;
  return confirmed("Start without a line-up?", detail, "Start anyway");
}

/** @param {string} league @param {number} number the fixture's @param {string[]} keys */
export function liveControls(league, number, keys) {
  const start = async () => {
    const asked = { path: { league, number }, keys };
    const { fixture } = await server("GET /api/leagues/{league}/fixtures/{number}/report", asked);
    if (!(await goesAhead(fixture))) return;
    const game = await server("POST /api/leagues/{league}/fixtures/{number}/game", asked);
    location.assign(padLink(game));
  };
  return button("Score on the pad", telling(start));
}
