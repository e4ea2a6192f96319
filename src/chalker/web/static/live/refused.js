// A change that the server refused, and those behind it, put to the scorer.

import { api } from "../lib/api.js";
import { dialog, menuItem } from "../lib/dialogs.js";
import { button, counted, fill, h, sentence } from "../lib/dom.js";
import { roundName } from "../lib/sides.js";

/** @typedef {import("./outbox.js").Stored} Stored */
/** @typedef {import("../pad/corrections.js").Played} Played */

/** @param {import("./outbox.js").Outbox} outbox @param {Game | null} game as the scorer is shown it */
export function askAboutRefusal(outbox, game) {
  const stored = /** @type {Stored} */ (outbox.stored);
  const { changes, refusal } = stored;
  if (refusal?.choices) return askAboutBracket(outbox, refusal);
  const conflict = refusal?.status === 409;
  // Nothing is ticked unless it is plainly still owed: a wrong guess here would spoil the game.
  const ticks = changes.map(() => h("input", { type: "checkbox", onchange: count }));
  const notes = changes.map(() => h("small"));
  const meanwhile = h("p", { hidden: true });
  const kept = () => changes.filter((_, n) => ticks[n].checked).map(({ id }) => id);
  /** @param {string[]} ids */
  const resolve = (ids) => {
    box.close();
    outbox.resolve(ids, game);
  };
  const send = button("", () => resolve(kept()), { class: "primary" });

  function count() {
    fill(send, `Send ${kept().length} of ${changes.length}`);
    send.disabled = !kept().length;
  }

  /** @param {{plays: Played[]}} now */
  function compare({ plays }) {
    if (stored.plays === null) return;
    const gained = plays.slice(stored.plays);
    const entered = alreadyEntered(changes, gained);
    meanwhile.hidden = false;
    fill(
      meanwhile,
      gained.length
        ? `Entered meanwhile: ${gained.map(({ words }) => words).join(", ")}.`
        : plays.length < stored.plays
          ? "A play was taken back meanwhile."
          : "No play was added meanwhile.",
    );
    if (entered === null || plays.length < stored.plays) return;
    changes.forEach(({ kind }, n) => {
      ticks[n].checked = n >= entered && kind !== "undo";
      fill(notes[n], n < entered && "already entered");
    });
    count();
  }

  count();
  if (conflict && game) api("GET", `/api/games/${game.id}/plays`).then(compare, () => {});
  const box = dialog(
    conflict ? "The game moved on without you" : "That was not scored",
    h("p", {}, sentence(refusal?.why ?? "refused")),
    meanwhile,
    game?.view && standing(game.view),
    h(
      "fieldset",
      {},
      h("legend", { class: "label" }, `${counted(changes.length, "play")} waiting on this phone`),
      h("p", {}, "Tick each one that still needs scoring."),
      changes.map(({ label }, n) => h("label", { class: "check" }, ticks[n], label, notes[n])),
    ),
    h(
      "div",
      { class: "pair" },
      button(changes.length > 1 ? "Discard all" : "Discard it", () => resolve([])),
      send,
    ),
  );
  return box;
}

/** The organiser took back a win that later matches depend on. @param {import("./outbox.js").Outbox} outbox @param {NonNullable<Stored["refusal"]>} refusal */
function askAboutBracket(outbox, { why, choices }) {
  const ids = outbox.changes.map(({ id }) => id);
  async function choose() {
    box.close();
    const { chooseWay } = await import("../league/rulings.js");
    const bracket = await chooseWay("Take back the win", { choices, detail: why });
    if (bracket) outbox.resolve(ids, null, { bracket });
  }
  const leave = menuItem("Leave the result", () => outbox.resolve([], null));
  const box = dialog(
    "The event has moved on",
    h("p", {}, sentence(why)),
    button("See the choices", choose, { class: "primary" }),
    leave,
  );
  return box;
}

/**
 * How many of the changes another phone has entered too, or null if the two tell different stories.
 * @param {Change[]} changes @param {Played[]} gained
 */
function alreadyEntered(changes, gained) {
  let at = 0;
  for (const [n, { kind, body }] of changes.entries()) {
    if (at === gained.length) return n;
    const first = gained[at];
    if (kind === "rest-missed" && first.play === "0") {
      while (
        gained[at]?.play === "0" &&
        gained[at].side === first.side &&
        gained[at].round === first.round
      )
        at++;
      if (at === gained.length) return null; // there is no telling whether that turn is over
    } else if (kind === "play" && first.play === body.play) at++;
    else return null;
  }
  return changes.length;
}

/** @param {View} view */
function standing(view) {
  const totals = view.winner ? view.score : (view.washers?.running ?? view.score);
  return h(
    "p",
    { class: "notice" },
    `${roundName(view)}: ${view.teams[0]} ${totals[0]}, ${view.teams[1]} ${totals[1]}. `,
    view.undo && `The last play is ${view.undo}. `,
    view.next && `${view.throwers[view.next === "A" ? 0 : 1]} is next.`,
  );
}
