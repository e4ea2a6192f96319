// The list of leagues, and the form that starts one.

import { server } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { leagueFields, usual } from "./form.js";

$("#new-league").onclick = () => {
  const { fields, value } = leagueFields(JSON.parse($("#leagues").dataset.choices ?? ""), usual());
  async function start() {
    const league = await server("POST /api/leagues", { body: value(), keys: keysFor() });
    location.assign(`/leagues/${league.id}`);
  }
  formDialog("New league", "Start the league", start, fields);
};
