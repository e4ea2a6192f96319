// Adding a team, and changing or removing one.

import { edits } from "../events/edits.js";
import { server } from "../lib/api.js";
import { confirmed, menuItem } from "../lib/dialogs.js";
import { h, suggest } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { nameKey } from "../lib/names.js";
import { grid, half, hint, number, text } from "./fields.js";

/** @param {string} id @param {string[]} values */
function suggestions(id, values) {
  const list = h("datalist", { id });
  suggest(list, values);
  return list;
}

/** A line for each player and an empty one, with one of them the captain. @param {Api["MemberView"][]} roster @param {boolean} handicaps @param {number} most */
function rosterFields(roster, handicaps, most) {
  /** @type {{name: HTMLInputElement, handicap: HTMLInputElement}[]} */
  const lines = [];
  const element = h("div", { class: "roster" });
  const captain = h("select", { name: "captain" }, h("option", {}, "Nobody"));

  /** @param {Api["MemberView"]} [member] */
  function add(member) {
    const n = lines.length + 1;
    const name = text("", member?.name, {
      "aria-label": `Player ${n}`,
      list: "club-names",
      autocapitalize: "words",
    });
    const handicap = h("input", {
      type: "number",
      min: -100,
      max: 100,
      value: member?.handicap || "",
      placeholder: "Handicap",
      "aria-label": `Handicap ${n}`,
    });
    const option = h("option", { selected: member?.captain, hidden: !member }, member?.name);
    name.oninput = () => {
      option.text = name.value;
      option.hidden = !name.value.trim();
      if (n === lines.length && n < most) add();
    };
    lines.push({ name, handicap });
    captain.append(option);
    element.append(h("div", {}, name, handicaps && handicap));
  }
  for (const member of roster) add(member);
  while (lines.length < Math.min(most, Math.max(2, roster.length + 1))) add();

  const value = () => ({
    players: lines
      .filter(({ name }) => name.value.trim())
      .map(({ name, handicap }) => ({ name: name.value, handicap: Number(handicap.value) })),
    captain: lines[captain.selectedIndex - 1]?.name.value.trim() || null,
  });
  const legend = h("legend", { class: "label" }, "Roster");
  return { fields: [h("fieldset", {}, legend, element), half("Captain", captain)], value };
}

/** @param {Api["LeagueView"]} league @param {Api["LeagueChoices"]} choices @param {Api["TeamView"]} [team] */
export async function editTeam(league, choices, team) {
  const { players } = await server("GET /api/players", {});
  const name = text("name", team?.name, { required: true });
  const roster = rosterFields(team?.roster ?? [], league.settings.handicaps, choices.most_players);
  const division = text("division", team?.division, { list: "divisions" });
  const venue = text("venue", team?.venue, { list: "venues" });
  const known = () => league.venues.find((one) => nameKey(one.name) === nameKey(venue.value));
  const tables = number(known()?.tables ?? 1, 1, 100);
  venue.oninput = () => {
    tables.valueAsNumber = known()?.tables ?? tables.valueAsNumber;
  };
  const value = () => ({
    name: name.value,
    ...roster.value(),
    division: division.value,
    venue: venue.value,
    tables: tables.valueAsNumber,
  });
  const opened = value();

  function save() {
    const [path, keys] = [{ league: league.id }, keysFor()];
    if (!team)
      return server("POST /api/leagues/{league}/teams", { path, keys, body: { teams: [value()] } });
    const body = { ...edits(opened, value()), tables: tables.valueAsNumber };
    return server("PATCH /api/leagues/{league}/teams/{team}", {
      path: { ...path, team: team.id },
      keys,
      body,
    });
  }
  const listed = league.fixtures.length > 0;
  formDialog(
    team ? "Change the team" : "Add a team",
    team ? "Save the team" : "Add the team",
    save,
    half("Team name", name),
    roster.fields,
    team && hint("Clear a name to take them off. The games that they have played stay theirs."),
    half("Division, if any", division),
    grid(half("Home venue, if any", venue), half("Its tables", tables)),
    listed && team && hint("After a change of division, make the fixture list again."),
    listed && !team && hint("Then fit the team in, under Fixtures."),
    suggestions(
      "club-names",
      players.map((one) => one.name),
    ),
    suggestions("divisions", league.divisions),
    suggestions(
      "venues",
      league.venues.map((one) => one.name),
    ),
    team && menuItem("Remove the team", () => remove(league, team), { class: "danger" }),
  );
}

/** @param {Api["LeagueView"]} league @param {Api["TeamView"]} team */
async function remove(league, team) {
  const goes = "Its fixtures go too. Its players stay in the club.";
  if (!(await confirmed(`Remove ${team.name}?`, goes, "Remove"))) return;
  const path = { league: league.id, team: team.id };
  await server("DELETE /api/leagues/{league}/teams/{team}", { path, keys: keysFor() });
}
