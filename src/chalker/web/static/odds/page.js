// The odds page: any two sides, at any score.

import { api } from "../lib/api.js";
import { telling, why } from "../lib/dialogs.js";
import { $, button, field, fill, h } from "../lib/dom.js";
import { keysFor, padLink } from "../lib/keys.js";
import { COLOURS, SIDES, scoreText } from "../lib/sides.js";
import { keep, recall } from "../lib/storage.js";
import { aimGrids } from "./aim-chart.js";
import { askOdds } from "./ask.js";
import { chanceBar } from "./bar.js";
import { handicapWords } from "./handicap.js";
import { basisWords, noOddsWords, percent } from "./words.js";

const TYPING_MS = 250;

const form = /** @type {HTMLFormElement} */ ($("#question"));
/** @type {{rule_sets: Omit<RuleSet, "options">[], house_rules: HouseRules[]}} */
const setup = JSON.parse(form.dataset.setup ?? "");
/** @type {HouseRules[]} */
const ownRules = recall("house-rules") ?? [];
const bar = chanceBar();

/** @param {string} name */
const picked = (name) => /** @type {HTMLOptionElement} */ ($(`[name=${name}] :checked`, form));

/** The rules and the two sides, as the API takes them. */
function matchup() {
  const { value } = picked("rules");
  const saved = [...setup.house_rules, ...ownRules].find(({ id }) => id === value);
  const sides = [picked("a"), picked("b")];
  const levels = sides.map((side) => ("level" in side.dataset ? side.value : null));
  return {
    rules: saved?.rules ?? value,
    options: saved?.options ?? {},
    players: sides.map((side, i) => [levels[i] ? COLOURS[i] : side.value]),
    levels,
  };
}

const names = () => matchup().players.flat();

/**
 * Returns a function that fills a part of the page with the answer to a question, or empties it.
 * @param {string} selector @param {string} path @param {(odds: Json, body: Json) => Child[]} draw
 */
function answering(selector, path, draw) {
  const part = $(selector);
  let asked = "";
  let latest = 0;
  return async (/** @type {object | null} */ body) => {
    if (JSON.stringify(body) === asked) return;
    asked = JSON.stringify(body);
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
      const odds = await askOdds(path, body, () => mine === latest);
      if (odds?.status === "none") show(h("p", { class: "no-odds" }, noOddsWords(odds)));
      else if (odds) show(...draw(odds, body));
    } catch (error) {
      asked = "";
      show(h("p", { class: "problem" }, why(error)));
    }
    clearTimeout(slow);
  };
}

/** @param {Record<string, number>} aims @param {string} best @param {string} question */
function aimTable(aims, best, question) {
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
    h("th", { scope: "col" }, "First washer"),
    h("th", { scope: "col", class: "number" }, "Chance to win"),
  );
  const parts = [h("caption", {}, question), h("thead", {}, head), h("tbody", {}, rows)];
  return h("table", { class: "aims" }, parts);
}

const showChances = answering("#chances", "/api/odds", (odds, { start, first }) => {
  bar.show(odds.win, names());
  const question = `At ${scoreText(start)}, where should ${names()[SIDES.indexOf(first)]} aim?`;
  return [
    bar.element,
    h("p", { class: "basis" }, basisWords(odds.skills)),
    odds.aims && aimTable(odds.aims, odds.best, question),
  ];
});

const showHandicap = answering("#handicap", "/api/odds/handicap", (odds, game) => {
  const start = telling(async () => {
    go.disabled = true; // a second tap would start another
    try {
      const body = { ...game, start: odds.start };
      const started = await api("POST", "/api/games", { body, keys: keysFor() });
      keep("last-game", { ...started, key: undefined });
      location.assign(`${padLink(started)}&toss`);
    } catch (error) {
      go.disabled = false;
      throw error;
    }
  });
  const go = button("Start this game", start, { class: "primary" });
  return [h("p", {}, handicapWords(odds, names())), h("p", {}, go)];
});

const showChart = answering("#aim-chart", "/api/odds/chart", (chart) => [
  h("p", { class: "verdict" }, `Where to aim: ${picked("rules").text}`),
  h("p", { class: "basis" }, basisWords(chart.skills)),
  h(
    "p",
    { class: "unprinted" },
    button("Print the chart", () => print()),
  ),
  ...aimGrids(chart, names()),
]);

let chartWanted = false;

function ask() {
  const sides = matchup();
  const washers = setup.rule_sets.find(({ name }) => name === sides.rules)?.sport === "washers";
  const start = SIDES.map((side) => Math.trunc(Number(field(form, `score${side}`).value)));
  showChances({ ...sides, start, first: field(form, "first").value });
  showHandicap({ ...sides, first: "toss" });
  showChart(washers && chartWanted ? sides : null);
  for (const part of document.querySelectorAll("[data-sport]")) {
    part.toggleAttribute("hidden", part.matches("[data-sport=washers]") !== washers);
  }
  $("#show-chart").hidden = chartWanted;
}

let typing = 0;
form.addEventListener("input", () => {
  clearTimeout(typing);
  document.querySelector("#strangers")?.remove();
  typing = setTimeout(() => {
    // The address holds the question, so that it can be shared.
    const values = /** @type {string[][]} */ ([...new FormData(form)]);
    history.replaceState(null, "", `?${new URLSearchParams(values)}`);
    ask();
  }, TYPING_MS);
});
form.addEventListener("submit", (event) => event.preventDefault());
$("#show-chart").addEventListener("click", () => {
  chartWanted = true;
  ask();
});
addEventListener("pageshow", () => {
  document.querySelector("#handicap button")?.removeAttribute("disabled");
  ask(); // by now the browser has put back what the form held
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
