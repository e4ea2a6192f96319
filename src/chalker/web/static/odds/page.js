// The odds page: any two sides, at any score.

import { Refusal, server } from "../lib/api.js";
import { telling, why } from "../lib/dialogs.js";
import { $, $form, button, field, fill, h } from "../lib/dom.js";
import { keysFor, openNewGame } from "../lib/keys.js";
import { COLOURS, scoreText } from "../lib/sides.js";
import { sportOf } from "../lib/sports.js";
import { recall } from "../lib/storage.js";
import { aimGrids } from "./aim-chart.js";
import { askOdds } from "./ask.js";
import { chanceBar } from "./bar.js";
import { handicapWords } from "./handicap.js";
import { typedScore } from "./scores.js";
import { basisWords, noOddsWords, percent } from "./words.js";

const TYPING_MS = 250;

const form = $form("#question");
/** @type {{rule_sets: Pick<Api["RuleSetView"], "name" | "sport">[], house_rules: Remembered["house-rules"]}} */
const setup = JSON.parse(form.dataset.setup ?? "");
const ownRules = recall("house-rules") ?? [];
const bar = chanceBar();
const state = { chartWanted: false, typing: 0 };

/** @param {string} name */
const picked = (name) => /** @type {HTMLOptionElement} */ ($(`[name=${name}] :checked`, form));

/** The rules and the two sides, as the API takes them. */
function matchup() {
  const { value } = picked("rules");
  const saved = [...setup.house_rules, ...ownRules].find(({ id }) => id === value);
  const sides = [picked("a"), picked("b")];
  const levels = sides.map((side) => ("level" in side.dataset ? side.value : null));
  return /** @type {Api["Sides"] & {players: string[][]}} */ ({
    rules: saved?.rules ?? value,
    options: saved?.options ?? {},
    players: sides.map((side, i) => [levels[i] ? COLOURS[i] : side.value]),
    levels,
  });
}

const names = () => matchup().players.flat();
const ruleSet = () => setup.rule_sets.find(({ name }) => name === matchup().rules);
const hasAims = () => sportOf(ruleSet() ?? setup.rule_sets[0]).aimHints;

/** A club player who is on one side is not offered for the other. */
function offerSides() {
  for (const [own, other] of ["ab", "ba"]) {
    const taken = "level" in picked(other).dataset ? null : picked(other).value;
    for (const option of field(form, own).querySelectorAll("option"))
      option.disabled = !("level" in option.dataset) && option.value === taken;
  }
}

/**
 * Returns a function that fills a part of the page with the answer to a question, or empties it.
 * In place of a question it may be given what is wrong with the form.
 * @template Body @template {Settled<OddsRoute>} Odds @param {string} selector
 * @param {(body: Body, wanted: () => boolean) => Promise<Odds | null>} find
 * @param {(odds: Exclude<Odds, NoOdds>, body: Body) => Child[]} draw
 */
function answering(selector, find, draw) {
  const part = $(selector);
  let asked = "";
  let latest = 0;
  return async (/** @type {Body | Error | null} */ body) => {
    const question = body instanceof Error ? body.message : JSON.stringify(body);
    if (question === asked) return;
    asked = question;
    const mine = ++latest;
    if (!body) return fill(part);
    part.inert = true; // what it shows is of the question before
    const waiting = h("p", { class: "quiet" }, "Working it out. New rules take a few seconds.");
    const slow = setTimeout(() => mine === latest && show(waiting), 300);
    /** @param {...Child} content */
    function show(...content) {
      part.inert = false;
      fill(part, content);
    }
    try {
      if (body instanceof Error) throw body;
      const odds = await find(body, () => mine === latest);
      if (odds?.status === "none") show(h("p", { class: "no-odds" }, noOddsWords(odds)));
      else if (odds) show(...draw(/** @type {Exclude<Odds, NoOdds>} */ (odds), body));
    } catch (error) {
      asked = "";
      const passing = error instanceof Refusal && error.status !== 422;
      const again = passing && h("p", {}, button("Try again", ask));
      show(h("p", { class: "problem" }, why(error)), again);
    }
    clearTimeout(slow);
  };
}

/** @param {Record<string, number>} aims @param {string | null} best @param {string} question @param {string} heading */
function aimTable(aims, best, question, heading) {
  const order = Object.keys(aims).sort((a, b) => (Number(b) || 0) - (Number(a) || 0));
  const rows = order.map((aim) =>
    h(
      "tr",
      { class: aim === best ? "best" : null },
      h(
        "th",
        { scope: "row" },
        aim === "away" ? "Throw it away " : `Go for the ${aim} `,
        aim === best && h("span", { class: "badge" }, "Best"),
      ),
      h("td", { class: "number" }, percent(aims[aim], 1)),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, heading),
    h("th", { scope: "col", class: "number" }, "Chance to win"),
  );
  const parts = [h("caption", {}, question), h("thead", {}, head), h("tbody", {}, rows)];
  return h("table", { class: "aims" }, parts);
}

/** Before a toss nobody is due, so the aims are Red's on winning it. @param {Api["Start"] & {start: number[]}} body @param {() => boolean} wanted */
async function chancesAndAims(body, wanted) {
  const odds = await askOdds("POST /api/odds", { body }, wanted);
  if (odds?.status !== "ready" || body.first !== "toss" || !hasAims()) return odds;
  const red = await askOdds("POST /api/odds", { body: { ...body, first: "A" } }, wanted);
  return red?.status === "ready" ? { ...odds, aims: red.aims, best: red.best } : red && odds;
}

const showChances = answering("#chances", chancesAndAims, (odds, { start, first }) => {
  bar.show(odds.win, names());
  const question = `At ${scoreText(start)}, where should ${names()[first === "B" ? 1 : 0]} aim?`;
  const heading = first === "toss" ? "On winning the toss" : "First washer";
  return [
    bar.element,
    h("p", { class: "basis" }, basisWords(odds.skills)),
    odds.aims && aimTable(odds.aims, odds.best, question, heading),
  ];
});

/** @param {Api["Opening"]} body @param {() => boolean} wanted */
const fairStart = (body, wanted) => askOdds("POST /api/odds/handicap", { body }, wanted);

const showHandicap = answering("#handicap", fairStart, (odds, game) => {
  const start = telling(async () => {
    go.disabled = true; // a second tap would start another
    try {
      const body = { ...game, start: odds.start };
      openNewGame(await server("POST /api/games", { body, keys: keysFor() }), game.first);
    } catch (error) {
      go.disabled = false;
      throw error;
    }
  });
  const go = button("Start this game", start, { class: "primary" });
  return [h("p", {}, handicapWords(odds, names())), h("p", {}, go)];
});

/** @param {Api["Sides"]} body @param {() => boolean} wanted */
const aimChart = (body, wanted) => askOdds("POST /api/odds/chart", { body }, wanted);

const showChart = answering("#aim-chart", aimChart, (chart) => [
  h("p", { class: "verdict" }, `Where to aim: ${picked("rules").text}`),
  h("p", { class: "basis" }, basisWords(chart.skills)),
  h(
    "p",
    { class: "unprinted" },
    button("Print the chart", () => print()),
  ),
  ...aimGrids(chart, names()),
]);

function ask() {
  const sides = matchup();
  const first = field(form, "first").value;
  offerSides();
  try {
    showChances({ ...sides, start: typedScore(form), first });
  } catch (error) {
    showChances(/** @type {Error} */ (error));
  }
  showHandicap({ ...sides, first });
  showChart(hasAims() && state.chartWanted ? sides : null);
  for (const part of document.querySelectorAll("[data-sport]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-sport") !== ruleSet()?.sport);
  }
  $("#show-chart").hidden = state.chartWanted;
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(state.typing);
  document.querySelector("#strangers")?.remove();
  // The address holds the question, so that it can be shared, and for Back and a reload.
  const values = /** @type {string[][]} */ ([...new FormData(form)]);
  history.replaceState(null, "", `?${new URLSearchParams(values)}`);
  // Any other change is asked at once, or Start this game would start the game before it.
  if (/** @type {HTMLInputElement} */ (target).type === "number")
    state.typing = setTimeout(ask, TYPING_MS);
  else ask();
});
form.addEventListener("submit", (event) => event.preventDefault());
$("#show-chart").addEventListener("click", () => {
  state.chartWanted = true;
  ask();
});
addEventListener("pageshow", () => {
  document.querySelector("#handicap button")?.removeAttribute("disabled");
});

const given = new URLSearchParams(location.search);
const own = ownRules.map(({ id, name }) =>
  h("option", { value: id, selected: id === given.get("rules") }, name),
);
if (own.length) field(form, "rules").append(h("optgroup", { label: "On this phone" }, own));
for (const name of ["scoreA", "scoreB", "first"]) {
  field(form, name).value = given.get(name) ?? field(form, name).value;
}
ask();
