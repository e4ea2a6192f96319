// The pad's menu. These need the server at once, so they do not go through the outbox.

import { api, newId, Refusal } from "../../lib/api.js";
import { MAY_SLEEP } from "../../lib/awake.js";
import { confirmed, dialog, menuItem, showCode } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { keysFor } from "../../lib/keys.js";
import { keep, recall, switchTheme } from "../../lib/storage.js";
import { deleteGame } from "../delete-game.js";
import { choosePlay, fixSetup, MovedOn } from "../pad/corrections.js";
import { canSpeak, speaking, toggleSpeech } from "../pad/speech.js";
import { askFinalScore } from "./final-score.js";
import { invitation } from "./invitation.js";
import { matchPath } from "./match.js";
import { changePath } from "./outbox.js";

/**
 * @typedef {object} Scoring
 * @property {Game} game
 * @property {string[]} keys
 * @property {boolean} settled nothing is waiting in the outbox
 * @property {boolean} awake
 * @property {(game: Game) => void} accept
 * @property {() => void} redraw
 */

/** One change, on the version that the scorer saw. @param {Scoring} scoring @param {string} kind @param {object} [body] */
export async function changeNow({ game, keys, accept }, kind, body = {}) {
  const change = { ...body, id: newId(), version: game.version, epoch: game.epoch };
  accept(await api("POST", changePath(game.id, kind), { body: change, keys }));
}

/** @param {Scoring} scoring @returns {import("../pad/corrections.js").Mender} */
function mender(scoring) {
  let { game } = scoring;
  return {
    async plays() {
      const { version, plays } = await api("GET", `/api/games/${game.id}/plays`);
      game = { ...game, version };
      return plays;
    },
    async mend(kind, body) {
      try {
        await changeNow({ ...scoring, game }, kind, body);
        return null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status === 409) {
          if (error.body.view) game = error.body;
          scoring.accept(game);
          throw new MovedOn(`${error.message}, so this was not saved; check it, and try again`);
        }
        if (error.body.misfits) return error.body;
        if (!error.body.choices) throw error;
        const { chooseWay } = await import("../../events/rulings.js");
        const bracket = await chooseWay("Later matches depend on this", error.body);
        if (!bracket) throw new Error("nothing was changed");
        return this.mend(kind, { ...body, bracket });
      }
    },
    viewAt(before, play) {
      const query = new URLSearchParams({ before: `${before}`, ...(play && { play }) });
      return api("GET", `/api/games/${scoring.game.id}/preview?${query}`);
    },
  };
}

/** @param {Scoring} scoring */
export function openMenu(scoring) {
  const { game, keys, settled } = scoring;
  /** @param {string} label @param {string} href */
  const link = (label, href) => h("a", { class: "button", href }, label);

  const correct = () => choosePlay(game.view, mender(scoring));
  const share = async () => {
    const words = "Whoever scans this can score the game too.";
    showCode("Score from another phone", words, await invitation(game.id, keys));
  };
  const abandon = async () => {
    const detail = "It stays in the list of games with no winner, and can be taken up again.";
    if (await confirmed("Abandon this game?", detail, "Abandon"))
      await changeNow(scoring, "abandon");
  };
  const mendable = settled && !["abandoned", "stopped"].includes(game.status);
  const inMatch = Boolean(game.match?.number);
  const finalScore = () => askFinalScore(matchPath(game) ?? "", keys);
  const hinted = recall("aim-hints");
  const toggleHints = () => {
    keep("aim-hints", !hinted);
    scoring.redraw();
  };

  dialog(
    "Menu",
    h(
      "div",
      { class: "stack tight menu" },
      keys.length > 0 && [
        !settled && h("p", { class: "quiet" }, "Corrections wait until every play has been sent."),
        menuItem("Correct an earlier play", correct, { disabled: !mendable }),
        menuItem("Fix names, sides or first thrower", () => fixSetup(game.view, mender(scoring)), {
          disabled: !mendable,
        }),
        menuItem("Score from another phone", share),
        inMatch &&
          game.status === "playing" &&
          menuItem("Enter only the final score", finalScore, { disabled: !settled }),
      ],
      h(
        "div",
        { class: "pair" },
        link("Score card", `/games/${game.id}`),
        link("Rules", `/games/${game.id}/rules`),
      ),
      game.view.washers && menuItem(hinted ? "Hide aim hints" : "Show aim hints", toggleHints),
      canSpeak &&
        menuItem(speaking() ? "Stop speaking the calls" : "Speak the calls aloud", toggleSpeech),
      menuItem("Light or dark", switchTheme),
      keys.length > 0 &&
        !inMatch &&
        game.status === "playing" &&
        menuItem("Abandon the game", abandon, { disabled: !settled }),
      keysFor().length > 0 && !inMatch && menuItem("Delete the game", () => deleteGame(game.id)),
      !scoring.awake && h("p", { class: "quiet" }, MAY_SLEEP),
    ),
  );
}
