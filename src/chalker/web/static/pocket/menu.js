// The pocket pad's menu.

import { choosePlay, fixSetup, MovedOn } from "../games/pad/corrections.js";
import { canSpeak, speaking, toggleSpeech } from "../games/pad/speech.js";
import { MAY_SLEEP } from "../lib/awake.js";
import { confirmed, dialog, menuItem } from "../lib/dialogs.js";
import { h, table } from "../lib/dom.js";
import { scoreText } from "../lib/sides.js";
import { sportOf } from "../lib/sports.js";
import { switchTheme } from "../lib/storage.js";
import { canShare, sendSheets } from "./games.js";
import { ask } from "./referee.js";
import { showRules } from "./rules-card.js";
import { Overtaken, remove } from "./store.js";

/**
 * @typedef {import("./store.js").Kept} Kept
 * @typedef {object} Scoring
 * @property {(kind: Mending, body: ChangeBody) => Promise<Misfit | null>} change
 * @property {(changes: Partial<Kept>, note: string) => Promise<void>} store
 * @property {() => Promise<Kept>} latest with every tap so far in it
 * @property {boolean} awake
 */

/** @param {Kept} game @param {Scoring} scoring */
export function openMenu(game, { change, store, latest, awake }) {
  /** @type {import("../games/pad/corrections.js").Mender} */
  const mender = {
    plays: async () => ask("plays", { game: await latest() }),
    mend: (kind, body) =>
      change(kind, body).catch((error) => {
        throw error instanceof Overtaken ? new MovedOn(error.message) : error;
      }),
    viewAt: async (before, play) => ask("preview", { game: await latest(), before, play }),
    roundAt: async (before, counts) => ask("preview", { game: await latest(), before, ...counts }),
  };
  const correct = () => choosePlay(game.view, mender);
  const open = { disabled: game.abandoned };
  async function deleteIt() {
    if (!(await confirmed("Delete this game?", "It cannot be brought back.", "Delete"))) return;
    await remove(game.id);
    location.replace("#");
  }
  dialog(
    "Menu",
    h(
      "div",
      { class: "stack tight menu" },
      menuItem("Correct an earlier play", correct, open),
      menuItem("Fix names, sides or first thrower", () => fixSetup(game.view, mender), open),
      h(
        "div",
        { class: "pair" },
        menuItem("Score card", async () => showCard(await latest())),
        menuItem("Rules", () => showRules(game)),
      ),
      canShare && menuItem("Share its sheet", () => sendSheets(true, game.id)),
      menuItem("Download its sheet", () => sendSheets(false, game.id)),
      canSpeak &&
        menuItem(speaking() ? "Stop speaking the calls" : "Speak the calls aloud", toggleSpeech),
      menuItem("Light or dark", switchTheme),
      !game.view.winner &&
        menuItem("Abandon the game", () => store({ abandoned: true }, "Abandoned."), open),
      menuItem("Delete the game", deleteIt, { class: "danger" }),
      !awake && h("p", { class: "quiet" }, MAY_SLEEP),
    ),
  );
}

/** @param {Kept} game */
async function showCard(game) {
  const { rounds } = await ask("card", { game });
  const head = [sportOf(game.view).round, "Points", "Score"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const rows = rounds.map(({ points, score }, n) => [
    h("th", { scope: "row" }, n + 1),
    h("td", {}, scoreText(points)),
    h("td", {}, scoreText(score)),
  ]);
  const notes = game.notes.map((note) => h("li", {}, note));
  dialog(
    game.view.teams.join(" vs "),
    table(head, rows),
    notes.length > 0 && [h("h3", {}, "Corrections"), h("ol", { class: "history" }, notes)],
  );
}
