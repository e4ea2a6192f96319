// Correcting an earlier play, or the set-up, and deciding about later plays that no longer fit.

import { dialog, menuItem, why } from "../../lib/dialogs.js";
import { button, checkLabel, counted, fill, h, sentence } from "../../lib/dom.js";
import { COLOURS, mark, SIDES, scoreText } from "../../lib/sides.js";
import { sportOf } from "../../lib/sports.js";
import { playInput } from "./pad.js";
import { tallyInput } from "./tally.js";

/**
 * @typedef {Api["PlayView"]} Played
 * @typedef {object} Mender
 * @property {() => Promise<Played[]>} plays as they now are. A play's number means its place in these
 * @property {(kind: Mending, body: ChangeBody) => Promise<Misfit | null>} mend null once it is done
 * @property {(before: number, play?: string) => Promise<View>} viewAt
 * @property {(before: number, counts: import("./counts.js").Counted) => Promise<View>} roundAt
 */

/** The game is no longer as the scorer was shown it, so nothing was changed. */
export class MovedOn extends Error {}

/** @param {View} view @param {Mender} mender @param {string} [notice] */
export async function choosePlay(view, mender, notice) {
  const plays = await mender.plays();
  const rounds = [...new Set(plays.map((play) => play.round))].reverse();
  const changed = "The game changed meanwhile, so nothing was corrected. Here it is now.";
  const lookAgain = () => choosePlay(view, mender, changed);
  /** @param {Played} play */
  const chip = (play) =>
    button(
      [play.side && mark(play.side), play.side ? play.what : sentence(play.words)],
      () => correct(play, mender, box, lookAgain),
      {
        "aria-label": `Play ${play.number}: ${play.words}`,
      },
    );
  /** @param {number} round */
  function recount(round) {
    const first = plays.find((play) => play.round === round && play.counts);
    const open = () => first && correctRound(first, mender, box, lookAgain);
    return first && button(`Count round ${round} again`, open, { class: "recount" });
  }
  const box = dialog(
    "Correct a play",
    notice && h("p", { class: "notice", role: "alert" }, notice),
    h("p", {}, plays.length ? "Tap the play that was wrong." : "Nothing has been thrown yet."),
    rounds.map((round) =>
      h(
        "div",
        {},
        !sportOf(view).playIsRound && h("h3", { class: "label" }, `Round ${round}`),
        recount(round),
        h("div", { class: "choices" }, plays.filter((play) => play.round === round).map(chip)),
      ),
    ),
  );
}

/** @param {Played} play @param {Mender} mender @param {HTMLDialogElement} list @param {() => Promise<void>} lookAgain */
async function correct({ number, words }, mender, list, lookAgain) {
  const problem = h("p", { class: "problem", role: "alert" });
  const note = `This was entered as ${words}. Enter what really happened.`;
  const insert = h("input", { type: "checkbox" });
  const place = h("div");
  /** @param {ChangeBody} body */
  const send = (body) =>
    mend(mender, "correct", { number, ...body }, problem, [box, list], lookAgain);
  const box = dialog(
    `Correct play ${number}`,
    h("p", { role: "status" }, note),
    place,
    problem,
    checkLabel(insert, "It was right, but a play before it is missing"),
    button("Remove this play", () => send({}), { class: "danger" }),
  );
  try {
    const before = await mender.viewAt(number);
    /** @type {Referee} */
    const referee = {
      send: ({ body }) => send({ ...body, insert: insert.checked }).then(() => null),
      preview: (play) => mender.viewAt(number, play),
    };
    const input = playInput(before, referee, true);
    input.show(before, false);
    fill(place, input.element);
  } catch (error) {
    fill(problem, why(error));
  }
}

/** @param {Played} first the round's first play @param {Mender} mender @param {HTMLDialogElement} list @param {() => Promise<void>} lookAgain */
async function correctRound({ number, round, counts }, mender, list, lookAgain) {
  const problem = h("p", { class: "problem", role: "alert" });
  const said = h("p", { class: "recounted", role: "status" });
  const place = h("div");
  const box = dialog(`Correct round ${round}`, said, place, problem);
  try {
    const before = await mender.viewAt(number);
    /** @type {Referee} */
    const referee = {
      send: ({ body }) =>
        mend(mender, "correct", { number, ...body }, problem, [box, list], lookAgain).then(
          () => null,
        ),
      preview: (play) => mender.viewAt(number, play),
      previewRound: (now) => mender.roundAt(number, now),
      say: (words) => fill(said, words ?? "Count the washers as they really lay."),
    };
    const input = tallyInput(before, referee, { was: counts });
    input.show(before, false);
    fill(place, input.element);
  } catch (error) {
    fill(problem, why(error));
  }
}

/** @param {View} view @param {Mender} mender */
export function fixSetup(view, mender) {
  const problem = h("p", { class: "problem", role: "alert" });
  const teams = SIDES.map(() => h("div", { class: "stack tight" }));
  const typed = () =>
    teams.map((team) => [...team.querySelectorAll("input")].map((input) => input.value));
  /** @param {string[][]} players */
  function showNames(players) {
    teams.forEach((team, i) => {
      const fields = players[i].map((value, n) => {
        const who = ["player", "partner"][n] ?? `player ${n + 1}`;
        const label = `${COLOURS[i]} ${who}`;
        return h("input", { value, required: true, maxlength: 100, "aria-label": label });
      });
      fill(team, fields);
    });
  }
  showNames(view.players);
  const starts = view.start.map((value) => h("input", { type: "number", value, required: true }));
  const sides = SIDES.map((value, i) =>
    h("option", { value, selected: value === view.first }, COLOURS[i]),
  );
  const first = h("select", { name: "first" }, sides);
  const swap = h("input", { type: "checkbox", name: "swap" });
  const swapNames = () => showNames(typed().reverse());
  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    const body = {
      players: typed(),
      start: starts.map((input) => Number(input.value)),
      first: first.value,
      swap: swap.checked,
    };
    mend(mender, "setup", body, problem, [box]);
  }
  const form = h(
    "form",
    { class: "stack", onsubmit: save },
    h(
      "div",
      { class: "pair" },
      SIDES.map((side, i) =>
        h(
          "div",
          { class: "stack tight" },
          h("strong", {}, mark(side), ` ${COLOURS[i]}`),
          teams[i],
          h("label", {}, `${COLOURS[i]} started on`, starts[i]),
        ),
      ),
    ),
    button("Swap the names, not the scores", swapNames),
    h("label", {}, "Threw first", first),
    checkLabel(swap, "Change colours, with everyone keeping their score"),
    problem,
    h("button", { class: "primary big" }, "Save"),
  );
  const box = dialog("Players and sides", form);
}

/** @param {Mender} mender @param {Mending} kind @param {ChangeBody} body @param {HTMLElement} problem @param {HTMLDialogElement[]} boxes closed once it is done @param {() => Promise<void>} [lookAgain] takes their place if the game has moved on */
async function mend(mender, kind, body, problem, boxes, lookAgain) {
  const close = () => {
    for (const box of boxes) box.close();
  };
  try {
    const misfit = await mender.mend(kind, body);
    if (misfit)
      decide(misfit, (way) => mend(mender, kind, { ...body, way }, problem, boxes, lookAgain));
    else close();
  } catch (error) {
    fill(problem, why(error));
    if (error instanceof MovedOn) await lookAgain?.().then(close, () => {});
  }
}

/** @param {Misfit} misfit @param {(way: ChangeBody["way"]) => void} choose */
function decide({ detail, misfits, ways }, choose) {
  /** @param {number[]} numbers */
  const which = (numbers) =>
    numbers.length > 6
      ? `${numbers.length} plays from play ${numbers[0]}`
      : `${numbers.length > 1 ? "plays" : "play"} ${numbers.join(", ")}`;
  const box = dialog(
    "Later plays no longer fit",
    h("p", {}, sentence(detail), " Nothing has been changed yet."),
    h(
      "details",
      { open: misfits.length <= 6 },
      h("summary", {}, `${counted(misfits.length, "play")} affected`),
      h(
        "ol",
        { start: misfits[0].number },
        misfits.map(({ words }) => h("li", {}, words)),
      ),
    ),
    ways.map(({ way, words, score, winner, dropped, moved }) => {
      const result = [
        `The score becomes ${scoreText(score)}${winner ? `, won by ${winner}` : ""}.`,
        moved.length && `Gives ${which(moved)} to the other side.`,
        dropped.length ? `Drops ${which(dropped)}.` : "Drops nothing.",
      ];
      const label = [words, h("small", {}, result.filter(Boolean).join(" "))];
      return menuItem(label, () => choose(way), { class: "way" });
    }),
    button("Cancel the correction", () => box.close()),
  );
}
