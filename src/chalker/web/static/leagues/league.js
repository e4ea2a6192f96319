// A league's page. The server draws it, and this keeps it fresh and answers the secretary's buttons.

import { server } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { $ } from "../lib/dom.js";
import { refresher } from "../lib/refresh.js";
import { watch } from "../lib/stream.js";
import { editSettings, pardon, penalise } from "./setup-menu.js";
import { editTeam } from "./team-form.js";
import { importTeams } from "./team-import.js";
import { allLinks, captainsLink } from "./team-links.js";

const page = $("#league");
const id = page.dataset.league ?? "";
const refresh = refresher("league-top", "league-body");
let stamp = $("#league-top").dataset.stamp;
let asking = false;

// So that a redraw stays on this tab, when the first fixtures change which is the usual one.
const here = /** @type {HTMLAnchorElement} */ ($(".tabs [aria-current]"));
history.replaceState(null, "", here.href + location.hash);

/** @returns {Api["LeagueChoices"]} */
const choices = () => JSON.parse($("#league-top").dataset.choices ?? "");

/** @param {Api["LeagueView"]} league @param {string} wanted */
function team(league, wanted) {
  const found = league.teams.find((one) => one.id === wanted);
  if (!found) throw new Error("the teams have just changed; look again");
  return found;
}

/** @type {Record<string, (league: Api["LeagueView"], target: string) => unknown>} */
const actions = {
  // House rules may have been saved since the page was drawn.
  settings: (league) => refresh().then(() => editSettings(league, choices())),
  add: (league) => editTeam(league, choices()),
  team: (league, target) => editTeam(league, choices(), team(league, target)),
  import: importTeams,
  link: (league, target) => captainsLink(league, team(league, target)),
  links: allLinks,
  penalise,
  pardon,
};

page.addEventListener(
  "click",
  telling(async ({ target }) => {
    const control = target instanceof Element && target.closest("[data-secretary]");
    if (!(control instanceof HTMLElement) || asking) return;
    asking = true;
    try {
      const league = await server("GET /api/leagues/{league}", { path: { league: id } });
      await actions[control.dataset.secretary ?? ""](league, control.dataset.id ?? "");
    } finally {
      asking = false;
    }
  }),
);

watch("/api/stream", {
  connected(now) {
    $("#offline").hidden = now;
    if (!now) stamp = ""; // another club may have been loaded
  },
  game() {},
  room({ leagues, events }) {
    // A playoff's champion shows here too.
    const latest = leagues.find((one) => one.id === id)?.stamp;
    const ended = events.filter((one) => one.status === "finished").map((one) => one.stamp);
    const seen = [latest, ...ended].join();
    if (seen !== stamp) refresh();
    stamp = seen;
  },
});
