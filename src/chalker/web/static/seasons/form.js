// The fields that starting a season and changing one share.

import { edits, listEdits, settingsEdits } from "../events/edits.js";
import { settingsFields } from "../events/settings.js";
import { namesIn, severalAmong } from "../events/several.js";
import { Refusal, server } from "../lib/api.js";
import { $, field, fill, times } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { MOST_PLAYERS } from "../lib/sides.js";

/** @param {{name: string}[]} players */
const names = (players) => players.map(({ name }) => name);

/** @param {Api["SeasonView"]} season @returns {{regulars: Api["NamedTeam"][], substitutes: string[]}} */
function rosterOf(season) {
  const regulars = season.regulars.map((team, n) => ({
    players: names(team),
    name: season.team_names[n],
  }));
  return { regulars, substitutes: names(season.substitutes) };
}

/** @param {Api["NamedTeam"]} team */
const asLine = ({ players, name }) => (name ? `${name}: ` : "") + players.join(" & ");

/** A colon or a spreadsheet's first column parts a team's name from its players. @param {string} line @param {boolean} inPairs @returns {Api["NamedTeam"]} */
function fromLine(line, inPairs) {
  const named = /^([^\t]+)\t([^\t\d@]+(?:\t| & | and |,)[^\t\d@]+)$|^(.+):(.+)$/.exec(line);
  const [name, rest] = inPairs && named ? named.slice(1).filter(Boolean) : [null, line];
  const parts = rest.split(" & ").map((one) => one.trim());
  return { players: name && parts.length < 2 ? namesIn(rest) : parts, name: name?.trim() ?? null };
}

/** Readies the form, and returns what reads it. @param {HTMLFormElement} form @param {Api["SeasonView"]} [season] */
export function seasonFields(form, season) {
  const place = $(".night-format", form);
  const format = settingsFields(JSON.parse(place.dataset.choices ?? ""), season?.settings);
  fill(place, format.element);
  if (season) showDetails(form, season);
  const had = season ? rosterOf(season) : { regulars: [], substitutes: [] };
  return async () => {
    const settings = format.value();
    return {
      ...details(form),
      settings,
      ...(await roster(form, settings.teams === "fixed", had)),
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

/** @param {HTMLFormElement} form @param {boolean} inPairs @param {ReturnType<typeof rosterOf>} had these names are not in doubt */
async function roster(form, inPairs, had) {
  const known = [...had.regulars.flatMap((team) => team.players), ...had.substitutes];
  /** @param {string} name */
  const lines = (name) =>
    field(form, name)
      .value.split("\n")
      .flatMap((line) => line.trim() || []);
  const keys = known.map(nameKey);
  /** @param {string} name */
  const isKnown = (name) => keys.includes(nameKey(name));
  const teams = lines("regulars").map(
    (line) =>
      had.regulars.find((team) => asLine(team) === line) ??
      (isKnown(line) ? { players: [line], name: null } : fromLine(line, inPairs)),
  );
  const substitutes = lines("substitutes");
  const everyone = [...teams.flatMap((team) => team.players), ...substitutes];
  const inDoubt = everyone.filter((name) => !isKnown(name));
  const several = await severalAmong(inDoubt);
  /** @param {string} name */
  const split = (name) => (several.includes(name) ? namesIn(name) : [name]);
  const regulars = teams.flatMap((team) => {
    const players = team.players.flatMap(split);
    const together = inPairs ? MOST_PLAYERS : Math.min(2, team.players.length);
    if (players.length <= together) {
      return [{ players, name: team.name }];
    }
    if (team.name) {
      const detail = `${team.name} has ${players.length} players; list two to four`;
      throw new Refusal(422, { detail, field: "regulars" });
    }
    const size = inPairs ? 2 : 1;
    return times(Math.ceil(players.length / size), (n) => ({
      players: players.slice(n * size, (n + 1) * size),
      name: null,
    }));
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
  field(form, "regulars").value = regulars.map(asLine).join("\n");
  field(form, "substitutes").value = substitutes.join("\n");
}
