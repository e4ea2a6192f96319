// Teams from a pasted list or a file. They are shown as they were read, before any is added.

import { server } from "../lib/api.js";
import { counted, dotted, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { encodingChoice, readAs } from "../players/encodings.js";
import { fold, half, hint, text, whole } from "./fields.js";

const EXAMPLE = "Ringers: Ann Lee, Bob Stone\nLeaners: Cy Young, Di Moss";

/** @param {Api["LeagueView"]} league */
export function importTeams(league) {
  const pasted = h("textarea", { rows: 8, placeholder: EXAMPLE });
  const file = h("input", { type: "file" });
  const sheet = text("sheet", "");
  const encoding = encodingChoice();
  encoding.className = "whole";
  pasted.oninput = () => {
    file.value = "";
  };
  async function look() {
    const body = file.files?.[0] ?? new Blob([pasted.value]);
    if (!body.size) throw new Error("paste the teams, or choose a file");
    const named = file.value ? encoding.querySelector("select")?.value : "";
    const read = await server("POST /api/leagues/{league}/team-list", {
      path: { league: league.id },
      query: { sheet: sheet.value || null, encoding: named || null, pasted: !file.value },
      body,
      keys: keysFor(),
      seconds: 120,
    });
    preview(league, read, () => box.close());
    return false;
  }
  const box = formDialog(
    "Paste or import teams",
    "Read the teams",
    look,
    half("Paste the teams", pasted),
    hint("A team a line, or a table headed Team, Players, Captain, Division, Venue and Tables."),
    half("Or choose a spreadsheet", file),
    fold("Sheet and encoding", whole("Sheet, if not the first", sheet), encoding),
  );
}

/** @param {Api["LeagueView"]} league @param {Api["ReadTeams"]} read @param {() => void} done */
function preview(league, { teams, known, new_players: fresh, encoding }, done) {
  const rows = teams.map(({ name = "", players = [], captain, division, venue, tables = 1 }) => {
    const names = players.map((one) => {
      const player = typeof one === "string" ? { name: one } : one;
      const notes = [
        player.name === captain && "captain",
        player.handicap && `handicap ${player.handicap}`,
      ];
      return notes.some(Boolean)
        ? `${player.name} (${notes.filter(Boolean).join(", ")})`
        : player.name;
    });
    return h(
      "li",
      {},
      h("b", {}, name),
      known.includes(name) && " is in the league, and will be changed",
      h("small", {}, dotted(division, venue && `${venue}, ${counted(tables, "table")}`)),
      dotted(...names),
    );
  });
  async function add() {
    const [path, body] = [
      { league: league.id },
      { teams: /** @type {Api["NewTeam"][]} */ (teams), update: true },
    ];
    await server("POST /api/leagues/{league}/teams", { path, body, keys: keysFor(), seconds: 60 });
    done();
  }
  formDialog(
    "Is this right?",
    `Save ${counted(teams.length, "team")}`,
    add,
    encoding && h("p", { class: "notice" }, readAs(encoding)),
    h("ul", { class: "rows read-teams" }, rows),
    fresh.length > 0 && hint(`New to the club: ${fresh.join(", ")}.`),
  );
}
