// Importing a roster or past results: choose, preview, answer any question, import.

import { Refusal, refusedAs, server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, $form, button, counted, field, fill, h } from "../lib/dom.js";
import { keysFor, takeKey } from "../lib/keys.js";
import { encodingChoice, readAs } from "./encodings.js";
import { details } from "./import-preview.js";

const LONG = 300; // seconds: the worker may have a job ahead of this one
const KINDS = {
  roster: {
    example: "Ann Lee\nBob Stone\nCy & Di",
    hint: "One player a row, or two for a fixed team. Columns for team, rating and seed are read too.",
  },
  results: {
    example: "Ann 21-7 Bob\nAnn & Cy 18-21 Bob & Di",
    hint: "One game a row, oldest first: both sides, the score, and a date if you have one.",
  },
};
const QUESTIONS = {
  dates: "Which date is it?",
  scores: "Which score is it?",
  sheet: "Which sheet?",
};

takeKey("organiser");
const form = $form("#source");
const sports = /** @type {HTMLFieldSetElement} */ ($("#sports"));
const [file, text] = [field(form, "file"), field(form, "text")];
const outcome = $("#outcome");
const eventId = new URLSearchParams(location.search).get("event");
const state = {
  /** What has been said about this file. @type {Record<string, string | undefined>} */
  answers: {},
  /** Rises with each change to the form, so that the answer about an older one is dropped. */
  edition: 0,
};

const kind = () => /** @type {"roster" | "results"} */ (field(form, "kind").value);

function startOver() {
  state.edition += 1;
  state.answers = {};
  outcome.hidden = true;
  fill($("#problem"));
  sports.hidden = sports.disabled = kind() === "roster";
  text.placeholder = KINDS[kind()].example;
  fill($("#hint"), KINDS[kind()].hint);
}

/** A copy, so that what is imported is what was previewed, even if the file is saved meanwhile. */
async function content() {
  const chosen = file.files?.[0] ?? new Blob([text.value.trim() && text.value]);
  const largest = Number(form.dataset.largest);
  if (!chosen.size && !file.value) throw new Error("choose a file, or paste the rows");
  if (chosen.size > largest) throw new Error(`the file is over ${largest / 1e6} MB; split it`);
  try {
    return new Blob([await chosen.arrayBuffer()]);
  } catch {
    file.value = "";
    throw new Error("the file has changed since you chose it; choose it again");
  }
}

/** @param {Blob} body @param {boolean} preview */
function send(body, preview) {
  const asked = { body, keys: keysFor(), seconds: LONG };
  const query = { ...state.answers, preview };
  if (kind() === "roster") return server("POST /api/imports/roster", { ...asked, query });
  const sport = /** @type {View["sport"]} */ (field(form, "sport").value);
  return server("POST /api/imports/results", { ...asked, query: { ...query, sport } });
}

/** @param {string} topic @param {string | undefined} value */
function answer(topic, value) {
  state.answers[topic] = value;
  run(preview);
}

const chooseEncoding = () =>
  encodingChoice(state.answers.encoding, (encoding) => answer("encoding", encoding || undefined));

/** Runs one step with the controls off, and shows what it gives. @param {() => Promise<Child[]>} step */
async function run(step) {
  const begun = state.edition;
  const buttons = document.querySelectorAll("main button, #outcome select");
  for (const one of buttons) one.toggleAttribute("disabled", true);
  fill($("#problem"));
  try {
    const shown = await step().catch(question);
    if (begun !== state.edition) return;
    fill(outcome, shown);
    outcome.hidden = false;
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView();
  } catch (error) {
    const locked = error instanceof Refusal && [401, 403].includes(error.status);
    $("#locked").hidden = !locked;
    if (begun !== state.edition) return;
    fill($("#problem"), locked ? "Unlock this device first." : why(error));
    $("#problem").scrollIntoView({ block: "center" });
  } finally {
    for (const one of buttons) one.removeAttribute("disabled");
  }
}

/** Asks what the file leaves open. Any other error is thrown again. @param {unknown} error @returns {Child[]} */
function question(error) {
  if (error instanceof Refusal && error.body.field === "encoding") {
    return [h("h2", {}, "It cannot be read"), h("p", {}, why(error)), chooseEncoding()];
  }
  const unclear = refusedAs(error, "question");
  if (!unclear) throw error;
  const { field: topic, choices } = unclear.question;
  const buttons = choices.map(({ value, means }) => button(means, () => answer(topic, value)));
  return [
    h("h2", {}, QUESTIONS[topic]),
    h("p", {}, why(error), topic !== "sheet" && " The others will be read the same way."),
    h("div", { class: "fields" }, buttons),
  ];
}

/** @returns {Promise<Child[]>} */
async function preview() {
  const body = await content();
  const report = await send(body, true);
  const adds = counted(report.added, "games" in report ? "game" : "new player");
  const signing = eventId && "entries" in report && counted(report.entries.length, "entrant");
  const label = signing ? `Sign up ${signing}` : `Import ${adds}`;
  const go = button(label, () => run(() => importIt(body)), { class: "primary big" });
  return [
    h("h2", {}, report.added ? `This would add ${adds}` : "The club already has all of this"),
    report.encoding &&
      h("p", {}, readAs(report.encoding), " If names look wrong, choose another encoding."),
    (report.encoding || state.answers.encoding) && chooseEncoding(),
    ...details(report),
    (report.added > 0 || signing) && h("div", { class: "dock" }, go),
  ];
}

/** @param {Blob} body @returns {Promise<Child[]>} */
async function importIt(body) {
  const report = await send(body, false);
  if (eventId && "entries" in report) await signUp(eventId, report.entries);
  const added = [
    "games" in report && counted(report.added, "game"),
    ("entries" in report || report.new.length > 0) && counted(report.new.length, "new player"),
  ];
  return [
    h("h2", {}, `Imported ${added.filter(Boolean).join(" and ")}`),
    h("p", {}, h("a", { class: "button primary", href: "/players" }, "See the players")),
  ];
}

/** @param {string} event @param {Api["RosterRow"][]} entries */
async function signUp(event, entries) {
  const body = { entrants: entries.map(({ players, team }) => ({ players, name: team })) };
  try {
    await server("POST /api/events/{event}/entrants", { path: { event }, body, keys: keysFor() });
  } catch (error) {
    throw new Error(`the players are in the club, but signing them up failed. ${why(error)}`);
  }
  location.assign(`/events/${encodeURIComponent(event)}`);
}

form.addEventListener("input", ({ target }) => {
  if (target === file) text.value = "";
  if (target === text) file.value = "";
  startOver();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  outcome.hidden = true;
  state.answers = {};
  run(preview);
});
if (eventId) {
  $("#kinds").hidden = true;
  fill($("h1"), "Sign up from a roster");
}
$("#locked").hidden = keysFor().length > 0;
startOver();
