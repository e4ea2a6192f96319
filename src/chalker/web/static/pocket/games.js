// Starting games, the tally of wins, and sheets in and out.

import { askAboutCopy, download, importReport } from "../games/duplicates.js";
import { newId } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { SIDES, UNNAMED } from "../lib/sides.js";
import { readAs } from "../players/encodings.js";
import { askToKeepStorage } from "./install.js";
import { ask } from "./referee.js";
import { allGames, gameById, save } from "./store.js";
import { takeWaitingTaps } from "./taps.js";

/** @typedef {import("./store.js").Kept} Kept */
/** @typedef {Omit<Api["PocketQuestions"]["start"], "details">} Setup */

const LARGEST_FILE = 20e6;
/** What stands for a name that was not given, on a sheet and in the form. */
const NOBODY = [...SIDES, ...UNNAMED.flat()];

/** @type {Promise<void> | null} */
let starting = null;

/** Further taps while one is starting are the same request. @param {Setup} setup */
export function startGame(setup) {
  starting ??= start(setup).finally(() => {
    starting = null;
  });
  return starting;
}

/** @param {Setup} setup */
async function start(setup) {
  const tossed = setup.first === "toss";
  const first = tossed ? SIDES[crypto.getRandomValues(new Uint8Array(1))[0] % 2] : setup.first;
  const details = { id: newId(), date: localTime() };
  const game = await save(await ask("start", { ...setup, first, details }));
  askToKeepStorage();
  location.replace(`#game=${game.id}${tossed ? "&toss" : ""}`);
}

/** ISO 8601, with this phone's offset. */
function localTime() {
  const ahead = -new Date().getTimezoneOffset();
  const clock = new Date(Date.now() + ahead * 60000).toISOString().slice(0, 19);
  return `${clock}${ahead < 0 ? "-" : "+"}${new Date(Math.abs(ahead) * 60000).toISOString().slice(11, 16)}`;
}

/** A game that was played on screen is nobody's win. @param {Kept} game */
function wasWon({ view, setup }) {
  return Boolean(view.winner) && setup.details.virtual !== "yes";
}

/** Each player's wins and losses, the most wins first. @param {Kept[]} games */
export function tally(games) {
  /** @type {Map<string, {name: string, won: number, lost: number}>} */
  const players = new Map();
  for (const { view } of games.filter(wasWon)) {
    view.players.forEach((team, i) => {
      for (const [key, name] of new Map(team.map((one) => [nameKey(one), one]))) {
        if (NOBODY.includes(name)) continue;
        const row = players.get(key) ?? { name, won: 0, lost: 0 };
        row[view.winner === SIDES[i] ? "won" : "lost"]++;
        players.set(key, row);
      }
    });
  }
  return [...players.values()].sort((a, b) => b.won - a.won || a.lost - b.lost);
}

/** The games that each of these two sides has won against the other. @param {View} view @param {Kept[]} games @returns {Pair<number>} */
export function series(view, games) {
  /** @param {View} one */
  const teams = (one) => one.players.map((team) => JSON.stringify(team.map(nameKey).sort()));
  const [a, b] = teams(view);
  const winners = games
    .filter((game) => wasWon(game) && [a, b].every((team) => teams(game.view).includes(team)))
    .map((game) => teams(game.view)[game.view.winner === "A" ? 0 : 1]);
  return [winners.filter((team) => team === a).length, winners.filter((team) => team === b).length];
}

export const canShare = Boolean(
  navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] }),
);

/** @param {boolean} share through the phone's share sheet @param {string} [only] one game's id */
export async function sendSheets(share, only) {
  /** @param {Kept} game */
  const wanted = ({ id }) => !only || id === only;
  const behind = (await takeWaitingTaps()).find(wanted);
  if (behind) {
    const teams = behind.view.teams.join(" vs ");
    throw new Error(`${teams} has taps that could not be scored; open that game first`);
  }
  const games = (await allGames()).filter(wanted);
  if (!games.length) throw new Error("there is no game to send yet");
  const sheets = await ask("sheets", { games: [...games].reverse() });
  const teams = games[0].view.teams.join(" v ").replace(/[^\p{L}\p{N}]+/gu, "-");
  const name = `${games.length > 1 ? "games" : teams.slice(0, 60)}.chalk`;
  const saveFile = () => download(new Blob([sheets], { type: "application/octet-stream" }), name);
  if (!share) return saveFile();
  // A phone shares only kinds of file that it knows.
  const files = [new File([sheets], `${name}.txt`, { type: "text/plain" })];
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || saveFile());
}

/** A game counts once, by its id. @param {File} file */
export async function importFile(file) {
  if (file.size > LARGEST_FILE) throw new Error("it is over 20 MB, which is too much for a phone");
  await takeWaitingTaps(); // or a copy could pass as longer than the game here
  const { games, problems, encoding } = await ask("read", {
    content: await base64(file),
    name: file.name,
  });
  const report = {
    added: 0,
    extended: 0,
    known: 0,
    refused: problems.length,
    problems: problems.slice(0, 20),
  };
  for (const copy of games) report[await importGame(copy)]++;
  const shown = importReport(file.name, report);
  const advice = "If names look wrong, delete those games and save the file as UTF-8.";
  if (encoding) shown.append(h("p", {}, `${readAs(encoding)} ${advice}`));
  return shown;
}

/** @param {Api["PocketGame"]} copy @returns {Promise<"added" | "extended" | "known">} */
async function importGame(copy) {
  const kept = await gameById(copy.id);
  if (!kept) {
    await save({ ...copy, created: Date.parse(copy.setup.details.date) || Date.now() });
    return "added";
  }
  const { verdict, other, ...words } = await ask("compare", { kept, copy });
  // Both may have been kept before, and then this is another copy of the second.
  const second = other && (await gameById(other.id));
  if (second && (await ask("compare", { kept: second, copy: other })).verdict !== "differs")
    return importGame(other);
  const choice = other ? await askAboutCopy(words) : verdict === "longer" ? "replace" : "keep";
  if (other && choice === "both") return importGame(other);
  if (choice === "keep") return "known";
  await save(
    { ...copy, entry: null, notes: [...kept.notes, "Taken from an imported sheet."] },
    kept,
  );
  return "extended";
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
