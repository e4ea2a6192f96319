// On a fixture's page, its captains and the secretary get their buttons, and its history.

import { Refusal, server } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { refresher } from "../lib/refresh.js";
import { watchLeague } from "./changes.js";
import { redrawing, taskButtons } from "./tasks.js";

const FIXTURE = "/api/leagues/{league}/fixtures/{number}";
const { league = "", number } = $("[data-number]").dataset;
const asked = { path: { league, number: Number(number) }, keys: keysFor({ league }) };

async function ask() {
  if (!asked.keys.length) return null;
  try {
    const report = await server(`GET ${FIXTURE}/report`, asked);
    return { report, ...(await server(`GET ${FIXTURE}/history`, asked)) };
  } catch (error) {
    if (error instanceof Refusal && !error.passing) return null; // another team's captain
    throw error;
  }
}

const drawOwn = redrawing(ask, (own) => {
  const lines = (own?.history ?? []).map(({ when, who, what }) =>
    h("li", {}, h("small", {}, `${who}, ${when}`), h("p", {}, what)),
  );
  const past = [h("h2", {}, "History"), h("ol", { class: "rows history" }, lines.reverse())];
  fill($("#doing"), own ? taskButtons(league, own.report, refresh) : []);
  fill($("#history"), lines.length ? past : []);
});
const drawShared = refresher("fixture-top", "fixture-games");

function refresh() {
  return Promise.all([drawShared(), drawOwn()]);
}

watchLeague(league, refresh);
