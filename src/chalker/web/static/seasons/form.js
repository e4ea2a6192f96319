// The fields that starting a season and changing one share.

import { edits, listEdits, settingsEdits } from "../events/edits.js";
import { settingsFields } from "../events/settings.js";
import { namesIn, severalAmong } from "../events/several.js";
import { Refusal, server } from "../lib/api.js";
import { $, field, fill, times } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";

/** @param {{name: string}[]} players */
const names = (players) => players.map(({ name }) => name);

/** @param {Api["SeasonView"]} season @returns {{regulars: string[][], substitutes: string[]}} */
function rosterOf(season) {
  return { regulars: season.regulars.map(names), substitutes: names(season.substitutes) };
}

/** Readies the form, and returns what reads it. @param {HTMLFormElement} form @param {Api["SeasonView"]} [season] */
export function seasonFields(form, season) {
  const place = $(".night-format", form);
  const format = settingsFields(JSON.parse(place.dataset.choices ?? ""), season?.settings);
  fill(place, format.element);
  if (season) showDetails(form, season);
  const known = season ? Object.values(rosterOf(season)).flat(2) : [];
  return async () => {
    const settings = format.value();
    return {
      ...details(form),
      settings,
      ...(await roster(form, settings.teams === "fixed", known)),
    };
  };
}

/** Like `seasonFields`, but it reads only what was changed. @param {HTMLFormElement} form @param {Api["SeasonView"]} season */
export async function seasonEdits(form, season) {
  const read = seasonFields(form, season);
  const opened = await read();
  return async () => {
    const mine = await read();
    const latest = await server("GET /api/seasons/{season}", { path: { season: season.id } });
    const { regulars, substitutes } = rosterOf(latest);
    const changed = edits(opened, mine);
    changed.settings &&= settingsEdits(opened.settings, mine.settings, latest.settings);
    changed.regulars &&= listEdits(opened.regulars, mine.regulars, regulars);
    changed.substitutes &&= listEdits(opened.substitutes, mine.substitutes, substitutes);
    return changed;
  };
}

/** @param {HTMLFormElement} form */
function details(form) {
  const value = (/** @type {string} */ name) => field(form, name).value;
  const points = value("points").match(/[^\s,;]+/g) ?? [];
  if (!points.every((one) => /^\d+$/.test(one))) {
    throw new Refusal(422, { detail: "write whole numbers, as in 10 7 5 3 1", field: "points" });
  }
  return {
    name: value("name"),
    zone: value("zone"),
    venue: value("venue"),
    minutes: Number(value("minutes")),
    points: points.map(Number),
    best: Number(value("best")) || null,
  };
}

/** @param {HTMLFormElement} form @param {boolean} inPairs @param {string[]} known names that are not in doubt */
async function roster(form, inPairs, known) {
  /** @param {string} name */
  const lines = (name) =>
    field(form, name)
      .value.split("\n")
      .flatMap((line) => line.trim() || []);
  const keys = known.map(nameKey);
  /** @param {string} name */
  const isKnown = (name) => keys.includes(nameKey(name));
  const teams = lines("regulars").map((line) =>
    isKnown(line) ? [line] : line.split(" & ").map((name) => name.trim()),
  );
  const substitutes = lines("substitutes");
  const inDoubt = [...teams.flat(), ...substitutes].filter((name) => !isKnown(name));
  const several = await severalAmong(inDoubt);
  /** @param {string} name */
  const split = (name) => (several.includes(name) ? namesIn(name) : [name]);
  const regulars = teams.flatMap((team) => {
    const players = team.flatMap(split);
    if (players.length < 3 && (inPairs || players.length === team.length)) return [players];
    const size = inPairs ? 2 : 1;
    return times(Math.ceil(players.length / size), (n) => players.slice(n * size, (n + 1) * size));
  });
  return { regulars, substitutes: substitutes.flatMap(split) };
}

/** @param {HTMLFormElement} form @param {Api["SeasonView"]} season */
function showDetails(form, season) {
  for (const name of /** @type {const} */ (["name", "zone", "venue", "minutes", "best"])) {
    field(form, name).value = `${season[name] ?? ""}`;
  }
  const { regulars, substitutes } = rosterOf(season);
  field(form, "points").value = season.points.join(" ");
  field(form, "regulars").value = regulars.map((team) => team.join(" & ")).join("\n");
  field(form, "substitutes").value = substitutes.join("\n");
}
