// The practice drill: it names a hole, and one tap records where the washer landed.

import { newId } from "../../lib/api.js";
import { stayAwake } from "../../lib/awake.js";
import { confirmed } from "../../lib/dialogs.js";
import { $, button, counted, fill, h, sentence } from "../../lib/dom.js";
import { keepFitted } from "../../lib/fit.js";
import { keysFor } from "../../lib/keys.js";
import { keep, recall } from "../../lib/storage.js";
import { PracticeOutbox, sendLeftOver } from "./outbox.js";

const SET = 3;
const MOST_UNDONE = 60;

/**
 * @typedef {import("./outbox.js").Throw} Throw
 * @typedef {Throw & {made: number}} Thrown `made` came before it in its set
 * @typedef {{aim: Throw["aim"], made: number, thrown: Thrown[], at: number}} Drill
 */

const root = $("#drill");
/** @type {Api["SkillView"]} */
const skill = JSON.parse(root.dataset.skill ?? "");
const holes = /** @type {Throw["aim"][]} */ (Object.keys(skill.aims).map(Number));
/** What the server last said. */
const known = { aims: skill.aims, closed: "closed" in root.dataset && !keysFor().length };
const calls = $(".calls");
const undoButton = /** @type {HTMLButtonElement} */ ($(".undo"));

const outbox = new PracticeOutbox(skill.id, (latest) => {
  if (latest) Object.assign(known, { aims: latest.aims, closed: false });
  show();
});
const drill = resume();

/** A reload carries on. Another day's throws are not offered for undoing. @returns {Drill} */
function resume() {
  const kept = recall(`drill:${skill.id}`);
  const recent = kept && Date.now() - kept.at < 3_600_000;
  return recent ? kept : { aim: leastThrown(), made: 0, thrown: [], at: 0 };
}

/** @param {Partial<Drill>} change */
function update(change) {
  keep(`drill:${skill.id}`, Object.assign(drill, change, { at: Date.now() }));
  show();
}

/** @param {import("./outbox.js").Unsent[]} unsent */
function net(unsent) {
  return unsent.reduce((sum, { undo }) => sum + (undo ? -1 : 1), 0);
}

/** @param {number} hole */
function throwsAt(hole) {
  const { games, practice } = known.aims[hole].throws;
  return Math.max(games + practice + net(outbox.unsent.filter(({ aim }) => aim === hole)), 0);
}

function leastThrown() {
  return holes.reduce((least, hole) => (throwsAt(hole) < throwsAt(least) ? hole : least));
}

/** @param {Throw["lands"]} lands */
function record(lands) {
  const { aim, made } = drill;
  const one = { id: newId(), aim, lands };
  outbox.add(one);
  const thrown = [...drill.thrown, { ...one, made }].slice(-MOST_UNDONE);
  update(made + 1 < SET ? { thrown, made: made + 1 } : { thrown, made: 0, aim: leastThrown() });
}

function undo() {
  const last = drill.thrown.at(-1);
  if (!last) return;
  const { made, ...one } = last;
  outbox.undo(one);
  update({ thrown: drill.thrown.slice(0, -1), aim: one.aim, made });
}

async function discard() {
  const detail = "They have not reached Chalker, and will not count.";
  if (!(await confirmed("Discard the unsent throws?", detail, "Discard"))) return;
  const gone = outbox.unsent.map(({ id }) => id);
  outbox.discard();
  update({ thrown: drill.thrown.filter(({ id }) => !gone.includes(id)), made: 0 });
}

/** What stands between the throws and the server, if anything. @returns {Child[] | null} */
function warning() {
  const { trouble, unsent, durable, refused } = outbox;
  if (!trouble || !unsent.length) {
    return known.closed ? ["The organiser has closed casual games, and with them practice."] : null;
  }
  const count = `${counted(unsent.length, "tap")} unsent`;
  if (refused) return [h("span", {}, sentence(trouble.message)), button("Discard", discard)];
  const advice = durable ? "Keep throwing." : "Keep this page open.";
  return [`${trouble.status ? "Chalker is busy" : "No connection"}: ${count}. ${advice}`];
}

/** @param {number} chance */
function percent(chance) {
  return Math.round(100 * chance);
}

/** @param {number} hole */
function showAim(hole) {
  const card = $(`[data-aim="${hole}"]`);
  const { chance, low, high } = known.aims[hole].lands[hole];
  card.ariaPressed = `${hole === drill.aim}`;
  fill($(".chance", card), `${percent(chance)}%`);
  fill($(".between", card), `${percent(low)}–${percent(high)}%`);
  fill($(".thrown", card), counted(throwsAt(hole), "throw"));
  $(".likely", card).setAttribute("x", `${100 * low}%`);
  $(".likely", card).setAttribute("width", `${100 * (high - low)}%`);
  $(".best", card).setAttribute("x", `${100 * chance}%`);
  $(`[data-lands="${hole}"]`).classList.toggle("answer", hole === drill.aim);
}

function show() {
  holes.forEach(showAim);
  const trouble = warning();
  const content = h(
    "div",
    {},
    h("p", {}, h("b", {}, `Aim at the ${drill.aim}`), ` Throw ${drill.made + 1} of ${SET}`),
    h("p", { class: "advice" }, trouble ?? "Tap where it lands, or pick another aim above."),
  );
  calls.classList.toggle("warning", Boolean(trouble));
  // Only when it changes, or a screen reader would say it again.
  if (content.textContent !== calls.textContent) fill(calls, content);
  const last = drill.thrown.at(-1);
  const what = last && `${last.lands || "Miss"}, aimed at the ${last.aim}`;
  undoButton.disabled = !last;
  fill(undoButton, h("span", {}, what ? `↶ Undo ${what}` : "Nothing to undo"));
}

for (const hole of holes) $(`[data-aim="${hole}"]`).onclick = () => update({ aim: hole, made: 0 });
for (const lands of /** @type {const} */ ([0, ...holes])) {
  $(`[data-lands="${lands}"]`).onclick = () => record(lands);
}
undoButton.onclick = undo;
keepFitted($(".pad-top > div"));
show();
outbox.send();
sendLeftOver(undefined, skill.id);
stayAwake(() => {});
