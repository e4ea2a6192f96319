// The pad, against the referee in this phone. A play is stored before it is shown.

import { stayAwake } from "../lib/awake.js";
import { dialog, telling, why } from "../lib/dialogs.js";
import { $, button, counted, fill, h } from "../lib/dom.js";
import { scoreText } from "../lib/sides.js";
import { mountPad } from "../pad/pad.js";
import { speak } from "../pad/speech.js";
import { openingWords, whereWords, winnerWords } from "../pad/words.js";
import { series, startGame } from "./games.js";
import { openMenu } from "./menu.js";
import { ask, startUp, startUpWords } from "./referee.js";
import { allGames, gameById, Overtaken, save } from "./store.js";

/** @typedef {import("./store.js").Kept} Kept */

let awake = true;
let redraw = () => {};
/** Taps are dealt with one at a time, also across games. @type {Promise<unknown>} */
let turn = Promise.resolve();
let waiting = 0;

/** Whether leaving now would lose a tap. */
export const busy = () => waiting > 0;

/** @param {Kept} game @param {boolean} tossed */
export function openPad(game, tossed) {
  /** @type {HTMLElement | undefined} */
  let panel;
  /** A failed tap takes those behind it with it, or they would go to the wrong side. @type {string[] | null} */
  let lost = null;

  /** @param {Partial<Kept>} changes @param {string | null} [note] */
  async function store(changes, note) {
    try {
      game = await save({ ...changes, notes: note ? [...game.notes, note] : game.notes }, game);
    } catch (error) {
      if (error instanceof Overtaken) game = (await gameById(game.id)) ?? game;
      throw error;
    } finally {
      panel = undefined;
      if (redraw === show) show();
    }
  }

  /** @param {string} kind @param {object} body @param {string} [label] @returns {Promise<Misfit | null>} */
  async function change(kind, body, label = "") {
    const given = kind === "undo" ? { plays: game.entry?.plays ?? 1 } : body;
    const { misfit, note, game: after } = await ask("change", { game, kind, body: given });
    if (misfit) return misfit;
    const plays = after.plays.length - game.plays.length;
    await store({ ...after, entry: label && plays > 1 ? { label, plays } : null }, note);
    if (label) speak(game.view.calls.map((call) => call.text).join(" "));
    return null;
  }

  /** @param {Change} tap */
  async function take({ kind, body, label }) {
    try {
      if (lost) lost.push(label);
      else await change(kind, body, label);
    } catch (error) {
      if (kind === "round" && waiting === 1) return why(error); // its own dialog is still open
      const labels = [label];
      lost = labels;
      turn = turn.then(() => {
        lost = null;
        dialog(
          "That was not scored",
          h("p", { role: "alert" }, why(error)),
          h("p", {}, `Not scored: ${labels.join(", ")}.`),
        );
      });
    } finally {
      waiting--;
    }
    return null;
  }

  const pad = mountPad($("#pad"), game.view, {
    send(tap) {
      waiting++;
      if (startUpWords()) show();
      const taken = turn.then(() => take(tap));
      turn = taken;
      return taken;
    },
    preview: (play) => ask("preview", { game, play }),
  });

  function show() {
    const { view } = game;
    const starting = startUpWords();
    document.title = `${view.teams.join(" vs ")} · Chalker`;
    fill($("#title"), view.title);
    fill($("#where"), whereWords(view));
    if (view.winner || game.abandoned)
      panel ??= endPanel(game, () => store({ abandoned: false }, "Taken up again."));
    pad.show(view, {
      warning: starting
        ? [...starting, waiting > 0 && `${counted(waiting, "tap")} waiting`]
        : undefined,
      stale: Boolean(starting) && waiting > 0,
      undo: game.entry?.label,
      opening: openingWords(view, tossed, awake),
      over: panel,
      watching: game.abandoned,
    });
  }

  $("#menu").onclick = () => openMenu(game, { change, store, awake });
  redraw = show;
  show();
}

/** @param {Kept} game @param {() => Promise<void>} resume */
function endPanel({ view, setup, abandoned }, resume) {
  const madeAt = performance.now();
  const wins = h("p", {}, "\u00a0");
  allGames().then(
    (games) =>
      fill(wins, `Games won: ${view.teams[0]} ${scoreText(series(view, games))} ${view.teams[1]}`),
    () => {},
  );
  const again = telling(() => {
    if (performance.now() - madeAt < 400) return; // a tap that was meant for the board
    return startGame({ ...setup, first: view.first === "A" ? "B" : "A" });
  });
  return h(
    "div",
    { class: "stack tight" },
    h("h2", {}, winnerWords(view) ?? "Abandoned"),
    wins,
    abandoned && button("Take it up again", telling(resume)),
    button("Rematch", again, { class: "primary big" }),
    h(
      "div",
      { class: "pair" },
      h("a", { class: "button", href: "#new" }, "New game"),
      h("a", { class: "button", href: "#" }, "All games"),
    ),
  );
}

startUp.addEventListener("change", () => redraw());
stayAwake((now) => {
  awake = now;
  redraw();
});
