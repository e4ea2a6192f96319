// The shot coach: asks about the position whenever it changes, and shows the answer.

import { Refusal } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, $form, field, fill, h, sleep } from "../lib/dom.js";
import { colourOf } from "../lib/sides.js";
import { typedScore } from "../odds/scores.js";
import { readAddress, writeAddress } from "./coach-address.js";
import { ask, dropQuestion } from "./coach-ask.js";
import { heatMap } from "./coach-map.js";
import { inPlay, SHORT, throwsThatFit, tooMany } from "./coach-room.js";
import { setOut } from "./coach-weights.js";
import { aimWords, howWords, KINDS, lyingWords, percent, pointsWords } from "./coach-words.js";

const LOOK_MS = 1400; // how long a played shot's result stays
const SLOW_MS = 2500;
const NOTE_MS = 4000;

const form = $form("#question");
/** @type {Api["CoachedGame"][]} */
const games = JSON.parse(form.dataset.games ?? "");
/** @param {string} name */
const value = (name) => field(form, name).value;
const game = () => games.find(({ id }) => id === value("rules")) ?? games[0];
const due = () => /** @type {Side} */ (value("side"));
const thrower = () => colourOf(due());

const state = {
  traced: /** @type {Thrown | null} */ (null),
  map: /** @type {ReturnType<typeof heatMap> | null} */ (null),
  showing: 0, // so that a played shot which has been overtaken puts nothing back
  wantedToCome: Infinity,
  slow: 0, // a timer, as is the next
  noting: 0,
};

/** Chooses the most that were not ruled out. @param {number[]} possible @param {number} wanted */
function offerThrows(possible, wanted) {
  const none = game().solo ? "None" : "None: the hammer";
  const chosen = Math.max(0, ...possible.filter((n) => n <= wanted));
  const offered = possible.length ? possible : [0];
  fill(
    field(form, "to_come"),
    offered.map((n) => h("option", { value: n, selected: n === chosen }, n || none)),
  );
}

/** Weights on the table and throws to come cannot add up to more than a side has. */
function fitThrows() {
  offerThrows(throwsThatFit(game().room, due(), weights), state.wantedToCome);
}

/** Throws at a position that cannot be. */
function question() {
  const many = tooMany(game().room, due(), weights);
  if (many) throw new Error(`${many} Take some off.`);
  const short = weights.findIndex((weight) => !inPlay(game().table, weight));
  if (short >= 0) throw new Error(`${SHORT} Move or remove weight ${short + 1}.`);
  if (field(form, "restitution").validity.badInput)
    throw new Error("Restitution must be a number from 0 to 1");
  const more = {
    level: /** @type {Api["BestShots"]["level"]} */ (value("level")),
    score: typedScore(form),
  };
  return { ...position(), ...more, to_come: Number(value("to_come")) };
}

/** Says why a tap did nothing, and leaves the answer as it is. @param {string} why */
function note(why) {
  clearTimeout(state.noting);
  fill($("#note"), why);
  state.noting = setTimeout(() => fill($("#note")), NOTE_MS);
}

function position() {
  const { rules, options } = game();
  const restitution = value("restitution") ? Number(value("restitution")) : undefined;
  const laid = { rules, options, weights, side: due(), wax: value("wax"), restitution };
  return /** @type {Omit<Api["OneShot"], "shot">} */ (laid);
}

/** @param {Thrown | null} thrown */
function trace(thrown) {
  state.showing++;
  state.traced = thrown;
  layout.draw();
  layout.table().trace(thrown);
  $("#play").toggleAttribute("disabled", !thrown);
}

async function play() {
  if (!state.traced) return;
  trace(state.traced);
  const mine = state.showing;
  layout.table().mark(() => []);
  await layout.table().play(state.traced);
  await sleep(LOOK_MS);
  if (mine === state.showing) trace(state.traced);
}

/** The old answer stays, dimmed, so that the page does not jump. @param {boolean} old */
function dimAnswer(old) {
  clearTimeout(state.slow);
  for (const part of document.querySelectorAll(".answer")) part.toggleAttribute("inert", old);
}

function forgetAnswer() {
  dropQuestion();
  dimAnswer(true);
  trace(null);
  fill($("#problem"));
  fill($("#note"));
  $("#again").hidden = true;
}

async function askBest() {
  forgetAnswer();
  fill($("#heading"), `The best shots for ${thrower()}`);
  fill($("#status"), "Looking for shots…");
  state.slow = setTimeout(
    () => fill($("#status"), "Still looking. The first time is slow."),
    SLOW_MS,
  );
  try {
    const answer = await ask("POST /api/shots/best", question());
    if (answer) showAnswer(answer);
  } catch (error) {
    clearTimeout(state.slow);
    fill($("#status"), "No shots to show.");
    $("#again").hidden = !(error instanceof Refusal) || error.status === 422;
    fill($("#problem"), why(error));
  }
}

/** @param {Api["ShotAdvice"]} answer */
function showAnswer(answer) {
  dimAnswer(false);
  layout.useTable(answer.table);
  fill($("#status"), lyingWords(answer.lying));
  fill(
    $("#shots"),
    answer.shots.map((shot, n) => shotTile(shot, n === 0, answer.table)),
  );
  trace(answer.shots[0] ?? null);
  state.map = heatMap(answer.map, (cell) => traceCell(answer, cell));
  const from = aimWords(answer.map.from);
  const about = `${thrower()}'s chance of winning, thrown from ${from}. Tap to trace a shot.`;
  fill($("#map-about"), about);
  fill($("#map"), state.map.element);
  fill($("#traced"));
  $("#every").hidden = false;
}

/** @param {Api["CoachedShot"]} shot @param {boolean} checked @param {TableSpec} table */
function shotTile(shot, checked, table) {
  function onchange() {
    dropQuestion();
    state.map?.unchoose();
    fill($("#traced"));
    trace(shot);
  }
  return h(
    "label",
    { class: "tile shot" },
    h("input", { type: "radio", name: "shot", checked, onchange }),
    h("span", {}, h("strong", {}, `${KINDS[shot.kind]}. `), shot.words),
    h("span", { class: "chance" }, h("b", {}, percent(shot.win)), h("small", {}, " to win")),
    h("small", {}, howWords(shot.shot, table), h("br"), pointsWords(shot.points)),
  );
}

/** @param {Api["ShotAdvice"]} answer @param {import("./coach-map.js").Cell} cell */
async function traceCell({ table, map: { from, aims, speeds, win } }, { row, column }) {
  const angle = (Math.atan((aims[column] - from) / table.length) * 180) / Math.PI;
  const shot = { speed: speeds[row], angle, from };
  try {
    const thrown = await ask("POST /api/shots", { ...position(), shot });
    if (!thrown) return;
    for (const tile of $("#shots").querySelectorAll("input")) tile.checked = false;
    trace(thrown);
    const chance = h("b", {}, `${percent(win[row][column])} to win. `);
    fill($("#traced"), chance, `${thrown.words} `, h("small", {}, howWords(shot, table)));
  } catch (error) {
    fill($("#traced"), h("span", { class: "problem" }, why(error)));
  }
}

function changed() {
  fitThrows();
  writeAddress(form, game(), weights);
  fill($("#unread"));
  askBest();
}

offerThrows([...game().room.keys()], Infinity);
const { weights, unread, toComeGiven } = readAddress(form);
if (toComeGiven) state.wantedToCome = Number(value("to_come"));
fitThrows();
const tell = { moving: forgetAnswer, moved: changed, refused: note };
const layout = setOut(game().table, weights, tell, (after) => tooMany(game().room, due(), after));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (name === "rules") layout.useTable(game().table);
  if (name === "to_come") state.wantedToCome = Number(value(name));
  if (name) changed(); // the weights' own fields have no names, and have told already
});
$("#play").addEventListener("click", play);
$("#again").addEventListener("click", askBest);
if (unread.length)
  fill($("#unread"), `Left out of the address, as unreadable: ${unread.join(" ")}`);
askBest();
