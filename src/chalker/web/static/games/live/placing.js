// Asking the referee what unsent plays would give, and entering one again where it belongs.

import { server } from "../../lib/api.js";
import { answerTo, dialog, why } from "../../lib/dialogs.js";
import { button, fill, h } from "../../lib/dom.js";
import { dueSide, SIDES, scoreText } from "../../lib/sides.js";
import { playInput } from "../pad/pad.js";

/**
 * @typedef {import("./outbox.js").Outbox} Outbox
 * @typedef {Api["UnsentPreview"]} Preview
 * @typedef {Api["PlaceView"]} Choice a place for the plays that are wanted
 */

/** @param {Outbox} outbox @param {Game} game @param {Change<string>[]} changes @param {boolean[]} wanted */
export function previewUnsent(outbox, game, changes, wanted) {
  const body = outbox.asTaps(changes, wanted, game);
  const asked = { path: { game: game.id }, body, keys: outbox.keys() };
  return server("POST /api/games/{game}/unsent/preview", asked);
}

/** @param {string} game @param {import("../pad/counts.js").Counted} counts @param {number} [before] */
export function previewRound(game, { holes, near }, before) {
  const [a, b] = holes.map((side) =>
    Object.entries(side)
      .flatMap(([hole, count]) => Array(count).fill(hole))
      .join(","),
  );
  const query = { a, b, near, before };
  return server("GET /api/games/{game}/round/preview", { path: { game }, query });
}

/** The score, and what comes next. @param {View} view */
export function standing(view) {
  if (!view.next) {
    const winner = view.teams[view.winner === "A" ? 0 : 1];
    return `The score is ${scoreText(view.score)}, won by ${winner}.`;
  }
  const running = view.washers?.running ?? view.score;
  const so = `${running}` === `${view.score}` ? "" : `, and ${scoreText(running)} with this round`;
  const next = view.throwers[SIDES.indexOf(view.next)];
  const then = dueSide(view) ? `${next} is next` : "The closest washer is next";
  return `The score is ${scoreText(view.score)}${so}. ${then}.`;
}

/**
 * Puts throws in place of the play that does not fit. Resolves to whether they were all entered.
 * @param {Outbox} outbox @param {Game} game @param {boolean[]} wanted @param {Choice} choice
 */
export async function enterAgain(outbox, game, wanted, { place, misfit, reached }) {
  const at = misfit?.tap ?? 0;
  const { changes } = outbox;
  // A play that came while the closest washer was due is sound, and follows it.
  const measuring = Boolean(reached.washers?.closest?.waiting);
  const onePlay = measuring || changes[at].kind !== "round";
  const kept = measuring && !changes[at].body.play?.startsWith("near=") ? [changes[at]] : [];
  /** @type {{change: Change, view: View}[]} */
  const steps = [];
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  /** @param {Change} change */
  async function add(change) {
    if (!box.open) return null;
    const entered = [...steps.map((step) => step.change), change];
    const ticks = [...wanted.slice(0, at), ...entered.map(() => true)];
    const preview = await previewUnsent(outbox, game, [...changes.slice(0, at), ...entered], ticks);
    const now = /** @type {Choice} */ (preview.choices.find((one) => one.place === place));
    if (now.misfit) throw new Error(now.misfit.why);
    steps.push({ change, view: now.reached });
    show();
    if (onePlay || now.reached.winner || now.reached.round > reached.round) {
      outbox.replace(changes[at].id, [...entered, .../** @type {Change[]} */ (kept)]);
      box.close("entered");
    }
    return null;
  }

  /** @param {Change} change */
  function send(change) {
    const added = turn.then(() => add(change)).catch(refused);
    turn = added;
    return added;
  }

  /** @param {unknown} error */
  function refused(error) {
    fill(problem, why(error));
    return why(error);
  }

  function show() {
    const view = steps.at(-1)?.view ?? reached;
    input.show(view, false);
    fill(status, standing(view));
    fill(problem);
    undo.disabled = !steps.length;
  }

  function takeBack() {
    steps.pop();
    show();
  }

  const input = playInput(reached, { send, preview: () => Promise.resolve(reached) }, onePlay);
  const status = h("p", { class: "notice", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const undo = button("↶ Undo", takeBack, { hidden: onePlay });
  const again = onePlay ? "Enter the throw again" : `Round ${reached.round}, throw by throw`;
  const title = measuring ? `The closest washer in round ${reached.round}` : again;
  const was = h("p", {}, `${kept.length ? "Before" : "In place of"}: ${changes[at].label}.`);
  const box = dialog(title, was, status, input.element, problem, undo);
  show();
  return (await answerTo(box)) === "entered";
}
