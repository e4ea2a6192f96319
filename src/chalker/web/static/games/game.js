// A game's page, which follows the game.

import { api } from "../lib/api.js";
import { confirmed, showCode, telling } from "../lib/dialogs.js";
import { $, button, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { refresher } from "../lib/refresh.js";
import { watch } from "../lib/stream.js";
import { showOdds } from "../odds/game-odds.js";
import { emptyState } from "../site/empty.js";
import { deleteGame } from "./delete-game.js";

const page = $("#game");
const { game = "", board, version } = page.dataset;
const refresh = refresher("summary", "record", "score-chart", "corrections");
let drawn = Number(version);
let inMatch = $("#delete").hidden;

$("#score-it").hidden = !keysFor({ game, board }).length;
$("#delete").onclick = telling(() => deleteGame(game));
$("#new-key").onclick = telling(async () => {
  const detail = "Phones that have it can no longer score this game. Its board's key still can.";
  if (!(await confirmed("Revoke this game's key?", detail, "Revoke"))) return;
  const link = await api("POST", `/api/games/${game}/key`, { keys: keysFor() });
  showCode("The new key", "Let the scorer scan this.", link);
});

/** Takes the game off the page, until it is brought back. */
function showGone() {
  if (page.hidden) return;
  page.hidden = true;
  const undelete = telling(() => api("POST", `/api/games/${game}/undelete`, { keys: keysFor() }));
  const next = [
    h("a", { class: "button primary", href: "/games" }, "Find a game"),
    !inMatch && button("Bring it back", undelete, { class: "desk" }),
  ];
  const teams = [...page.querySelectorAll(".headline bdi")].map((team) => team.textContent);
  const why = inMatch ? "Its event called this game off." : "This game was deleted.";
  page.before(
    h(
      "div",
      { id: "gone", class: "stack narrow", role: "status" },
      h("h1", {}, teams.join(" vs ")),
      emptyState(why, "It is in no list, and counts for nothing.", next),
    ),
  );
}

watch(`/api/games/${game}/stream`, {
  connected(now) {
    $("#offline").hidden = now;
    if (!now) drawn = -1;
  },
  missing: showGone,
  event(_, /** @type {Game} */ latest) {
    if (latest.status === "deleted") return showGone();
    if (page.hidden) $("#gone").remove();
    page.hidden = false;
    if (latest.version !== drawn) refresh();
    drawn = latest.version;
    inMatch = Boolean(latest.match?.number);
    $("#delete").hidden = inMatch;
    showOdds(latest);
  },
});
