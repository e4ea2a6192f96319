// What the pad offers at the end of a game that is part of a league's fixture.

import { server } from "../../lib/api.js";
import { telling } from "../../lib/dialogs.js";
import { button, fill, h, linkButton } from "../../lib/dom.js";
import { padLink } from "../../lib/keys.js";
import { scoreText } from "../../lib/sides.js";

/** @param {Api["GamesFixture"]} fixture */
export function fixtureLink({ league, number }) {
  return number
    ? linkButton("The fixture", `/leagues/${league}/fixtures/${number}`)
    : linkButton("The league", `/leagues/${league}`);
}

/** Where the card stands, and the way on. @param {Game} game @param {Api["GamesFixture"]} fixture @param {string[]} keys */
export function cardPanel({ id, status, board }, { league, number }, keys) {
  if (!number) return h("p", { class: "verdict" }, "This game no longer counts in its fixture.");
  if (status !== "finished") return null;
  const next = async () => {
    const asked = { path: { game: id }, keys };
    location.assign(padLink(await server("POST /api/games/{game}/rematch", asked)));
  };
  const verdict = h("p", { class: "verdict" });
  const onward = h(
    "div",
    { class: "stack tight" },
    keys.length > 0 && button("Start the next game", telling(next), { class: "primary big" }),
  );
  server("GET /api/leagues/{league}/fixtures/{number}", { path: { league, number } }).then(
    (fixture) => {
      fill(verdict, cardWords(fixture));
      if (!fixture.complete) return;
      const look = { class: "button primary big" };
      fill(onward, board && linkButton("Next on this board", `/boards/${board.id}`, look));
    },
    () => {}, // the button still works, or says why not
  );
  return h("div", { class: "stack tight" }, verdict, onward);
}

/** @param {Api["FixtureDetail"]} fixture */
function cardWords({ home, away, won, complete, winner, status }) {
  const games = scoreText([Math.max(...won), Math.min(...won)]);
  if (!complete) {
    const ahead = won[0] > won[1] ? home : away;
    return won[0] === won[1] ? `It is ${games} in games.` : `${games} in games to ${ahead.name}.`;
  }
  const result =
    winner === null ? `Drawn, ${games}.` : `${[home, away][winner].name} won the fixture ${games}.`;
  return status === "reported" ? `${result} It is reported, for a captain to confirm.` : result;
}
