// A fair handicap: its words, and the part of the new game form that suggests one.

import { why } from "../lib/dialogs.js";
import { $, field, fill, h } from "../lib/dom.js";
import { SIDES, scoreText } from "../lib/sides.js";
import { askOdds } from "./ask.js";
import { basisWords, noOddsWords, percent } from "./words.js";

/** @param {Api["FairStart"]} handicap @param {string[]} names */
export function handicapWords({ start, win, win_without: level }, names) {
  const weaker = level[0] <= level[1] ? 0 : 1;
  const [name, helped, without] = [names[weaker], percent(win[weaker]), percent(level[weaker])];
  if (!start.some(Boolean))
    return `A level start is the fairest: ${name} wins ${without} of games.`;
  return `Start at ${scoreText(start)}. ${name} then wins ${helped} of games, and ${without} without it.`;
}

/** Null goes by that side's record. @param {HTMLFormElement} form */
export function chosenLevels(form) {
  const levels = SIDES.map((side) => field(form, `level${side}`).value || null);
  return /** @type {NonNullable<Api["Sides"]["levels"]>} */ (levels);
}

/** @param {HTMLFormElement} form @param {() => Omit<Api["Start"], "players"> & {players: string[][]}} chosen the game that the form would start */
export function offerHandicap(form, chosen) {
  const said = $("#handicap-words");
  let latest = 0;

  $("#suggest").addEventListener("click", async () => {
    const mine = ++latest;
    const { start: _, ...game } = chosen();
    const body = { ...game, levels: chosenLevels(form) };
    fill(said, "Working it out. New rules take a few seconds.");
    try {
      const odds = await askOdds("POST /api/odds/handicap", { body }, () => mine === latest);
      if (!odds) return;
      if (odds.status === "none") return fill(said, noOddsWords(odds));
      for (const [i, side] of SIDES.entries())
        field(form, `start${side}`).value = `${odds.start[i]}`;
      const names = game.players.map((team) => team.join(" & "));
      fill(said, handicapWords(odds, names), " ", h("small", {}, basisWords(odds.skills)));
    } catch (error) {
      fill(said, why(error));
    }
    said.scrollIntoView({ block: "nearest" });
  });

  // A suggestion is for the form as it was, and a late one must not overwrite what was typed since.
  for (const kind of ["input", "submit"]) {
    form.addEventListener(kind, () => {
      latest++;
      fill(said);
    });
  }
}
