// The fields that starting a league and changing one share.

import { checkLabel, h, times } from "../lib/dom.js";
import { cardFields } from "./card-form.js";
import { choice, fold, grid, half, hint, number, several, text, today, whole } from "./fields.js";

/** @typedef {Pick<Api["LeagueView"], "name" | "settings" | "plan" | "venues" | "teams" | "divisions" | "fixtures">} Start */

/** What the form for a new league starts on. @returns {Start} */
export function usual() {
  return {
    name: "",
    settings: {
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      card: times(3, () => ({
        rules: "knock-off",
        options: {},
        fewest: 2,
        most: 2,
        opens: "toss",
      })),
      best_of: false,
      points: { game: 0, win: 2, draw: 1, loss: 0, forfeit: 0 },
      tie_breaks: ["points", "head-to-head", "games", "difference"],
      reporter: "either",
      stands_after: 12,
      handicaps: false,
      minutes: 90,
    },
    plan: {
      first: today(),
      skip: [],
      times: ["19:00"],
      legs: 2,
      per_night: 1,
      seed: 0,
      firsts: {},
    },
    venues: [],
    teams: [],
    divisions: [],
    fixtures: [],
  };
}

/** @param {Api["LeagueChoices"]} choices @param {Start} league */
export function leagueFields(choices, league) {
  const name = text("name", league.name, { required: true, placeholder: "Thursday league" });
  const card = cardFields(choices, league.settings.card, league.settings.best_of);
  const results = resultFields(league.settings);
  const nights = nightFields(league, () => results.value().minutes);
  const ranking = rankingFields(choices, league);
  return {
    fields: [half("Name", name), card.element, ...nights.fields, ranking.element, results.element],
    value: () => ({
      name: name.value,
      settings: {
        ...card.value(),
        ...ranking.value(),
        ...results.value(),
        zone: nights.zone.value,
      },
      ...nights.value(),
    }),
  };
}

/** @param {Start} league @param {() => number} minutes that a fixture takes */
function nightFields({ plan, settings, venues, teams, divisions, fixtures }, minutes) {
  const first = h("input", { type: "date", name: "first", value: plan.first });
  const starts = several("time", "Start time", "Add a time", plan.times);
  const skip = several("date", "Week off", "Add a week off", plan.skip);
  const legs = choice(
    plan.legs,
    times(8, (n) => [n + 1, ["Once", "Twice"][n] ?? `${n + 1} times`]),
  );
  const perNight = choice(
    plan.per_night,
    times(6, (n) => [n + 1, `${n + 1} for each team`]),
  );
  perNight.onchange = () => {
    const have = starts.values();
    const last = Date.parse(`2000-01-01T${have.at(-1) ?? "19:00"}Z`);
    for (let n = 1; n <= Number(perNight.value) - have.length; n++) {
      starts.add(new Date(last + n * (minutes() || 60) * 60000).toISOString().slice(11, 16));
    }
  };
  const zone = text("zone", settings.zone, { list: "zones", required: true });
  const shared = venues.find((one) => teams.every((team) => team.venue !== one.name));
  const venue = text("venue", shared?.name);
  const tables = number(shared?.tables ?? 1, 1, 100);
  const firsts = divisions.map((name) => h("input", { type: "date", value: plan.firsts[name] }));
  const fields = [
    grid(
      half("Teams meet", legs),
      half("Fixtures a night", perNight),
      half("First night", first),
      starts.element,
      fixtures.length > 0 && hint("The fixtures keep their dates until the list is made again."),
    ),
    fold(
      "Weeks off, venue and time zone",
      skip.element,
      firsts.map((input, n) => whole(`First night of ${divisions[n]}, if it differs`, input)),
      half("Venue", venue),
      half("Its tables", tables),
      hint("For teams with no home venue of their own."),
      whole("Time zone", zone),
    ),
  ];
  const value = () => ({
    plan: {
      first: first.value || null,
      skip: skip.values(),
      times: starts.values(),
      legs: Number(legs.value),
      per_night: Number(perNight.value),
      firsts: Object.fromEntries(
        firsts.flatMap((one, n) => (one.value ? [[divisions[n], one.value]] : [])),
      ),
    },
    venue: venue.value.trim() ? { name: venue.value, tables: tables.valueAsNumber } : null,
  });
  return { fields, zone, value };
}

/** @param {Api["LeagueChoices"]} choices @param {Start} league */
function rankingFields({ tie_breaks: offered }, { settings, fixtures }) {
  const order = times(Math.max(4, settings.tie_breaks.length), (n) =>
    choice(settings.tie_breaks[n] ?? "", n ? [...offered, ["", "Nothing more"]] : offered),
  );
  const { win, draw, loss, game, forfeit } = settings.points;
  const points = [win, draw, loss, game, forfeit].map((value) => number(value, -100, 100));
  const words = ["A win", "A draw", "A loss", "Each game won", "Forfeiting"];
  const element = fold(
    "The table and its points",
    fixtures.some((one) => one.begun) && hint("A change here also counts for the results so far."),
    order.map((select, n) => half(["Ranked by", "Then by"][n] ?? `Tie-break ${n}`, select)),
    h("b", { class: "whole" }, "League points for"),
    points.map((input, n) => half(words[n], input)),
    hint("A penalty takes away league points."),
  );
  function value() {
    const [win, draw, loss, game, forfeit] = points.map((input) => input.valueAsNumber);
    const chosen = order.flatMap((select) => offered.filter(([one]) => one === select.value));
    return { points: { win, draw, loss, game, forfeit }, tie_breaks: chosen.map(([one]) => one) };
  }
  return { element, value };
}

/** @param {Api["LeagueSettingsView"]} settings */
function resultFields(settings) {
  const reporter = choice(settings.reporter, [
    ["either", "Either captain"],
    ["home", "The home captain"],
  ]);
  const hours = number(settings.stands_after, 0, 720);
  const minutes = number(settings.minutes, 1, 1440);
  const handicaps = h("input", { type: "checkbox", checked: settings.handicaps });
  const element = fold(
    "Results and handicaps",
    whole("Who reports", reporter),
    half("Hours until it stands", hours),
    half("Minutes a fixture takes", minutes),
    hint("Until a result stands, the other captain can confirm it or dispute it."),
    h("div", { class: "whole" }, checkLabel(handicaps, "Net the players' handicaps")),
    hint("A handicap of 3 against one of 5 starts at 0-2."),
  );
  const value = () => ({
    reporter: /** @type {typeof settings.reporter} */ (reporter.value),
    stands_after: hours.valueAsNumber,
    minutes: minutes.valueAsNumber,
    handicaps: handicaps.checked,
  });
  return { element, value };
}
