// A change that the server refused, and those behind it, put to the scorer.

import { dialog } from "../lib/dialogs.js";
import { button, counted, fill, h, sentence } from "../lib/dom.js";
import { roundName } from "../lib/sides.js";

/** @param {import("./outbox.js").Outbox} outbox @param {Game | null} game as the scorer is shown it */
export function askAboutRefusal(outbox, game) {
  const { changes, refusal } = /** @type {import("./outbox.js").Stored} */ (outbox.stored);
  const conflict = refusal?.status === 409;
  const ticks = changes.map((_, n) =>
    // The refused one may be the very throw that another phone entered, so it starts unticked.
    h("input", { type: "checkbox", checked: n > 0 || refusal?.status === 403, onchange: count }),
  );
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

  count();
  const box = dialog(
    conflict ? "The game moved on without you" : "That was not scored",
    h("p", {}, sentence(refusal?.why ?? "refused")),
    game?.view && standing(game.view),
    h(
      "fieldset",
      {},
      h("legend", { class: "label" }, `${counted(changes.length, "play")} waiting on this phone`),
      h("p", {}, "Tick each one that still needs scoring."),
      changes.map(({ label }, n) => h("label", { class: "check" }, ticks[n], label)),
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
