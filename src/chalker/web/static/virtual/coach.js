// The shot coach: asks about the position whenever it changes, and shows the answer.

import { Refusal } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, field, fill, h, times } from "../lib/dom.js";
import { COLOURS, SIDES } from "../lib/sides.js";
import { readAddress, writeAddress } from "./coach-address.js";
import { ask, dropQuestion } from "./coach-ask.js";
import { heatMap } from "./coach-map.js";
import { setOut } from "./coach-weights.js";
import { aimWords, howWords, KINDS, lyingWords, percent, pointsWords } from "./coach-words.js";

/** @typedef {{id: string, rules: string, options: object, table: TableSpec, solo: boolean, throws: number}} Coached */

const LOOK_MS = 1400; // how long a played shot's result stays
const SLOW_MS = 2500;

const form = /** @type {HTMLFormElement} */ ($("#question"));
/** @type {Coached[]} */
const games = JSON.parse(form.dataset.games ?? "");
/** @param {string} name */
const value = (name) => field(form, name).value;
const game = () => games.find(({ id }) => id === value("rules")) ?? games[0];
const thrower = () => COLOURS[SIDES.indexOf(/** @type {Side} */ (value("side")))];

/** @type {Thrown | null} */
let traced = null;
/** @type {ReturnType<typeof heatMap> | undefined} */
let map;
let showing = 0; // so that a played shot which has been overtaken puts nothing back
let slow = 0;

function offerThrows() {
  const { solo, throws } = game();
  const before = Number(value("to_come") || 1);
  const none = solo ? "None" : "None: the hammer";
  const select = field(form, "to_come");
  fill(
    select,
    times(throws, (n) => h("option", { value: n }, n || none)),
  );
  select.value = `${Math.min(before, throws - 1)}`;
}

function position() {
  const { rules, options } = game();
  const restitution = value("restitution") ? Number(value("restitution")) : undefined;
  return { rules, options, weights, side: value("side"), wax: value("wax"), restitution };
}

/** @param {Thrown | null} thrown */
function trace(thrown) {
  showing++;
  traced = thrown;
  layout.draw();
  layout.table().trace(thrown);
  $("#play").toggleAttribute("disabled", !thrown);
}

async function play() {
  if (!traced) return;
  trace(traced);
  const mine = showing;
  layout.table().mark(() => []);
  await layout.table().play(traced);
  await new Promise((done) => setTimeout(done, LOOK_MS));
  if (mine === showing) trace(traced);
}

/** The old answer stays, dimmed, so that the page does not jump. @param {boolean} old */
function dimAnswer(old) {
  clearTimeout(slow);
  for (const part of document.querySelectorAll(".answer")) part.toggleAttribute("inert", old);
}

function forgetAnswer() {
  dropQuestion();
  dimAnswer(true);
  trace(null);
  fill($("#problem"));
  $("#again").hidden = true;
}

async function askBest() {
  forgetAnswer();
  fill($("#heading"), `The best shots for ${thrower()}`);
  fill($("#status"), "Looking for shots…");
  slow = setTimeout(() => fill($("#status"), "Still looking. The first time is slow."), SLOW_MS);
  const score = SIDES.map((side) => Number(value(`score${side}`)));
  const more = { level: value("level"), score, to_come: Number(value("to_come")) };
  try {
    const answer = await ask("/api/shots/best", { ...position(), ...more });
    if (answer) showAnswer(answer);
  } catch (error) {
    clearTimeout(slow);
    fill($("#status"), "No shots to show.");
    $("#again").hidden = error instanceof Refusal && error.status === 422;
    fill($("#problem"), why(error));
  }
}

/** @param {BestShots} answer */
function showAnswer(answer) {
  dimAnswer(false);
  layout.useTable(answer.table);
  fill($("#status"), lyingWords(answer.lying));
  fill(
    $("#shots"),
    answer.shots.map((shot, n) => shotTile(shot, n === 0, answer.table)),
  );
  trace(answer.shots[0] ?? null);
  map = heatMap(answer.map, (cell) => traceCell(answer, cell));
  const from = aimWords(answer.map.from);
  fill(
    $("#map-about"),
    `${thrower()}'s chance of winning, thrown from ${from}. Tap to trace a shot.`,
  );
  fill($("#map"), map.element);
  fill($("#traced"));
  $("#every").hidden = false;
}

/** @param {CoachedShot} shot @param {boolean} checked @param {TableSpec} table */
function shotTile(shot, checked, table) {
  function onchange() {
    dropQuestion();
    map?.unchoose();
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

/** @param {BestShots} answer @param {import("./coach-map.js").Cell} cell */
async function traceCell({ table, map: { from, aims, speeds, win } }, { row, column }) {
  const angle = (Math.atan((aims[column] - from) / table.length) * 180) / Math.PI;
  const shot = { speed: speeds[row], angle, from };
  try {
    const thrown = await ask("/api/shots", { ...position(), shot });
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
  writeAddress(form, game(), weights);
  fill($("#unread"));
  askBest();
}

offerThrows();
const { weights, unread } = readAddress(form);
const layout = setOut(game().table, weights, { moving: forgetAnswer, moved: changed });
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (name === "rules") {
    offerThrows();
    layout.useTable(game().table);
  }
  if (name) changed(); // the weights' own fields have no names, and have told already
});
$("#play").addEventListener("click", play);
$("#again").addEventListener("click", askBest);
if (unread.length)
  fill($("#unread"), `Left out of the address, as unreadable: ${unread.join(" ")}`);
askBest();
