// A game's page, which follows the game.

import { api } from "../lib/api.js";
import { deleteGame } from "../lib/delete-game.js";
import { confirmed, showCode, telling } from "../lib/dialogs.js";
import { $ } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { refresher } from "../lib/refresh.js";
import { watch } from "../lib/stream.js";
import { showOdds } from "../odds/game-odds.js";

const { game = "", board, version } = $("#game").dataset;
const refresh = refresher("summary", "record", "score-chart", "corrections");
let drawn = Number(version);

$("#score-it").hidden = !keysFor({ game, board }).length;
$("#delete").onclick = telling(() => deleteGame(game));
$("#new-key").onclick = telling(async () => {
  const detail = "Phones that have it can no longer score this game. Its board's key still can.";
  if (!(await confirmed("Revoke this game's key?", detail, "Revoke"))) return;
  const link = await api("POST", `/api/games/${game}/key`, { keys: keysFor() });
  showCode("The new key", "Let the scorer scan this.", link);
});

watch(`/api/games/${game}/stream`, {
  connected(now) {
    $("#offline").hidden = now;
    if (!now) drawn = -1;
  },
  event(_, /** @type {Game} */ latest) {
    if (latest.version !== drawn && latest.status !== "deleted") refresh();
    drawn = latest.version;
    showOdds(latest);
  },
});
