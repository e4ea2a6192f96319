// Typing a fixture's result, or its forfeit.

import { scoreFields, scoreHeadings } from "../events/score-fields.js";
import { server } from "../lib/api.js";
import { $, checkLabel, dotted, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { scoreText } from "../lib/sides.js";

/** @typedef {import("./tasks.js").Asked} Asked */

const RESULT = "POST /api/leagues/{league}/fixtures/{number}/result";

/** The ways that a game ends with no score. @param {string[]} names */
function unscored(names) {
  return [
    ...names.map((name, i) => ({ words: `${name} won, with no score`, winner: i, forfeit: false })),
    ...names.map((name, i) => ({ words: `${name} forfeited it`, winner: 1 - i, forfeit: true })),
    { words: "Both forfeited it", winner: null, forfeit: true },
  ];
}

/** @param {Api["FixtureGameView"]} game */
function whoPlayed({ players }) {
  return players.map((side) => side.map(({ name }) => name).join(", ") || "No line-up");
}

/** @param {string[]} names */
function underEach(names) {
  const each = names.map((words) => h("small", {}, words));
  return h("div", { class: "scores who" }, each);
}

/** @param {Api["FixtureGameView"]} game @param {string[]} names @param {boolean} outright @param {boolean} alike every game has the same players */
function gameFields(game, names, outright, alike) {
  const scores = scoreFields({ names, target: game.target, outright }, `, game ${game.game}`, game);
  const ways = unscored(names);
  const was = game.score
    ? undefined
    : ways.find(({ winner, forfeit }) => winner === game.winner && forfeit === game.forfeit);
  const how = h(
    "select",
    { "aria-label": `How game ${game.game} ended`, onchange: show },
    h("option", {}, "Played, with a score"),
    ways.map((way) => h("option", { selected: way === was }, way.words)),
  );
  const boxes = h("div", { class: "stack tight" }, scores.parts);
  function show() {
    boxes.hidden = how.selectedIndex > 0;
  }
  function read() {
    const way = ways[how.selectedIndex - 1];
    return way ? { winner: way.winner, forfeit: way.forfeit } : scores.read();
  }
  show();
  const start = game.start.some(Boolean) && `starts at ${scoreText(game.start)}`;
  const title = h("b", {}, dotted(`Game ${game.game}`, !alike && game.kind, start));
  const element = h(
    "div",
    { class: "game" },
    title,
    !alike && underEach(whoPlayed(game)),
    how,
    boxes,
  );
  return { read, how, element };
}

/** @param {Asked} asked @param {Api["FixtureReport"]} report @param {() => unknown} then */
export function askResult(asked, { fixture, outright, side, result }, then) {
  const names = [fixture.home.name, fixture.away.name];
  const alike = new Set(fixture.games.map((game) => `${game.kind}${whoPlayed(game)}`)).size === 1;
  const games = fixture.games.map((game, n) => gameFields(game, names, outright[n], alike));
  const unusual = h("input", {
    type: "checkbox",
    checked: games.some(({ how }) => how.selectedIndex > 0),
    onchange: showWays,
  });
  function showWays() {
    for (const { how } of games) how.hidden = !unusual.checked && !how.selectedIndex;
  }
  showWays();

  async function send() {
    const typed = games.map((game) => game.read());
    while (typed.at(-1) === null) typed.pop();
    await server(RESULT, { ...asked, body: { games: typed.map((game) => game ?? {}) } });
    await then();
  }

  const box = formDialog(
    result ? "Change the result" : "Report the result",
    side === null ? "Save the result" : "Send the result",
    send,
    h(
      "div",
      { class: "card-form" },
      scoreHeadings(names),
      alike && underEach(whoPlayed(fixture.games[0])),
      games.map((game) => game.element),
      fixture.best_of && h("small", {}, "Leave empty any game that was not needed."),
      fixture.games.some(({ players }) => players.some((side) => !side.length)) &&
        h("small", {}, "A game counts in the ratings once it has both line-ups."),
      checkLabel(unusual, "A game has no score"),
    ),
  );
  if (!result) $(".scores input", box).focus();
}

/** @param {Asked} asked @param {Api["FixtureView"]} fixture @param {() => unknown} then */
export function askForfeit(asked, { home, away }, then) {
  const ways = [
    { words: `${home.name} forfeited`, forfeits: [0] },
    { words: `${away.name} forfeited`, forfeits: [1] },
    { words: "Both teams forfeited", forfeits: [0, 1] },
  ].map((way) => ({ ...way, box: h("input", { type: "radio", name: "by", required: true }) }));
  async function send() {
    const forfeits = ways.find(({ box }) => box.checked)?.forfeits;
    await server(RESULT, { ...asked, body: { forfeits } });
    await then();
  }
  const choices = ways.map(({ box, words }) => checkLabel(box, words));
  formDialog("Who forfeited?", "Send the forfeit", send, h("div", {}, choices));
}
