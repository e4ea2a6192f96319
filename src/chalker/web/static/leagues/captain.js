// A captain's page: the team's fixtures, with what needs doing first.

import { Refusal, server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, fill, h } from "../lib/dom.js";
import { keysFor, takeKey } from "../lib/keys.js";
import { watchLeague } from "./changes.js";
import { redrawing, taskButtons, taskCard } from "./tasks.js";

const page = $("#captain");
const { league = "", team = "" } = page.dataset;
takeKey(`league:${league}`);
const linked = new URLSearchParams(location.hash.slice(1)).get("key"); // if it could not be kept
const keys = [...(linked ? [linked] : []), ...keysFor({ league })];

/** @param {Api["FixtureTask"]} task */
function isDue({ stage, may }) {
  return ["missing", "today", "disputed"].includes(stage) || may.includes("confirm");
}

/** @param {string} title @param {Api["FixtureTask"][]} tasks @param {boolean} [withButtons] */
function part(title, tasks, withButtons) {
  const cards = tasks.map((task) =>
    taskCard(league, task, withButtons ? taskButtons(league, task, refresh, keys) : []),
  );
  return tasks.length > 0 && h("section", { class: "stack tight" }, h("h2", {}, title), cards);
}

/** @param {Api["FixtureTask"][] | string} fixtures or why they cannot be shown */
function draw(fixtures) {
  if (typeof fixtures === "string")
    return fill(page, h("p", { class: "notice", role: "alert" }, fixtures));
  const due = fixtures.filter(isDue);
  /** @param {Api["FixtureTask"]["stage"]} stage */
  const at = (stage) => fixtures.filter((task) => task.stage === stage && !isDue(task));
  const next = at("coming").find(({ fixture }) => !fixture.postponed)?.fixture;
  const tonight = fixtures.some(({ stage }) => stage === "today");
  const soon = at("coming").filter(({ fixture }) => !tonight && fixture.week === next?.week);
  const later = at("coming").filter((task) => !soon.includes(task));
  fill(
    page,
    !fixtures.length && h("p", { class: "empty" }, "The secretary has not made the fixtures yet."),
    part("To do", due, true),
    part("Waiting for the other captain", at("reported"), true),
    part("Next", soon, true),
    part("Results", at("over").reverse()),
    part("To come", later),
  );
}

const refresh = redrawing(async () => {
  const asked = { path: { league, team }, keys };
  try {
    return (await server("GET /api/leagues/{league}/teams/{team}/captain", asked)).fixtures;
  } catch (error) {
    if (error instanceof Refusal && !error.passing) return why(error);
    throw error;
  }
}, draw);

watchLeague(league, refresh);
