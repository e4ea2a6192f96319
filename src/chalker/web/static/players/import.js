// Importing a roster or past results: choose, preview, put the reading right, import.

import { Refusal, refusedAs, server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, $form, button, counted, field, fill, h, linkButton } from "../lib/dom.js";
import { keysFor, takeKey } from "../lib/keys.js";
import { encodingChoice, readAs } from "./encodings.js";
import { details, firstGames } from "./import-preview.js";
import { entrantsFor, signUp } from "./import-sign-up.js";
import { blame, readingTable } from "./import-table.js";

/**
 * @typedef {{reading?: Api["ReadingView"], column?: number, top: Child[], more?: Child[], status?: string, go?: Child}} Shown
 * @typedef {import("./import-preview.js").Report} Report
 */

const LONG = 300; // seconds: the worker may have a job ahead of this one
const KINDS = {
  roster: {
    example: "Ann Lee\nBob Stone\nCy & Di",
    hint: "One player a row, or two for a fixed team. A sign-up form's answers will do.",
  },
  results: {
    example: "Ann 21-7 Bob\nAnn & Cy 18-21 Bob & Di",
    hint: "Any table of who beat whom, oldest first, with scores and dates if you have them.",
  },
};
const QUESTIONS = {
  dates: "Which date is it?",
  scores: "Which score is it?",
  year: "Which year is it?",
  mirror: "One game, or two?",
  sheet: "Which sheet?",
  sport: "Which sport is it?",
  roles: "What does each column hold?",
  header: "Which row has the headings?",
};

takeKey("organiser");
const form = $form("#source");
const sports = /** @type {HTMLFieldSetElement} */ ($("#sports"));
const [file, text] = [field(form, "file"), field(form, "text")];
const [outcome, table] = [$("#outcome"), $("#table")];
/** @type {Record<"roster" | "results", [string, string][]>} */
const ROLES = JSON.parse(form.dataset.roles ?? "");
const eventId = new URLSearchParams(location.search).get("event");
const state = {
  /** A copy, so that it is what was previewed even if the file is saved meanwhile. */
  body: new Blob(),
  /** What has been said about this file. @type {Record<string, string | undefined>} */
  answers: {},
  /** The questions that were put, so that an answer can be changed. @type {Map<keyof typeof QUESTIONS, Api["PossibleAnswer"][]>} */
  asked: new Map(),
  /** Rises with each change, so that the answer about an older one is dropped. */
  edition: 0,
  /** The table on screen was changed by hand, and stays as it is under the person's finger. */
  editing: false,
  /** Requests go one at a time, and one that is out of date by its turn is not sent. */
  queue: Promise.resolve(),
};

const kind = () => /** @type {"roster" | "results"} */ (field(form, "kind").value);

function startOver() {
  Object.assign(state, { edition: state.edition + 1, answers: {}, editing: false });
  state.asked.clear();
  outcome.hidden = true;
  fill($("#problem"));
  fitForm();
}

function fitForm() {
  sports.hidden = sports.disabled = kind() === "roster";
  text.placeholder = KINDS[kind()].example;
  fill($("#hint"), KINDS[kind()].hint);
}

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

/** @param {{preview: true} | {previewed: string}} step */
function send(step) {
  const asked = { body: state.body, keys: keysFor(), seconds: LONG };
  const query = { ...state.answers, ...step, name: file.files?.[0]?.name };
  if (kind() === "roster") return server("POST /api/imports/roster", { ...asked, query });
  const sport = /** @type {View["sport"]} */ (field(form, "sport").value) || null;
  return server("POST /api/imports/results", { ...asked, query: { ...query, sport } });
}

/** @param {Record<string, string | undefined>} answers @param {boolean} [editing] */
function answer(answers, editing = false) {
  Object.assign(state.answers, answers);
  state.editing = editing;
  run(preview);
}

/** @param {keyof typeof QUESTIONS} topic @param {string} value */
function settle(topic, value) {
  if (topic === "sport") field(form, "sport").value = value;
  if (topic === "sheet") state.answers = { encoding: state.answers.encoding };
  answer(topic === "sport" ? {} : { [topic]: value });
}

/** Runs one step with the buttons off, and shows what it gives. @param {() => Promise<Shown>} step */
function run(step) {
  const begun = ++state.edition;
  const current = () => begun === state.edition;
  busy(true);
  fill($("#problem"));
  state.queue = state.queue.then(async () => {
    try {
      const shown = current() && (await step().catch(unread));
      if (shown && current()) show(shown);
    } catch (error) {
      if (current()) fail(error);
    }
    if (current() || outcome.hidden) busy(false);
  });
}

/** @param {boolean} on */
function busy(on) {
  outcome.setAttribute("aria-busy", `${on}`);
  for (const one of document.querySelectorAll("main button")) one.toggleAttribute("disabled", on);
}

/** @param {unknown} error */
function fail(error) {
  const locked = error instanceof Refusal && [401, 403].includes(error.status);
  $("#locked").hidden = !locked;
  fill($("#problem"), locked ? "Unlock this device first." : why(error));
  $("#problem").scrollIntoView({ block: "center" });
  // What is on screen may not be what the answers now mean.
  if (!outcome.hidden)
    fill(
      $("#dock"),
      button("Preview again", () => answer({})),
    );
}

/** @param {Shown} shown */
function show({ reading, column, top, more = [], status, go }) {
  const held = state.editing && document.activeElement?.closest("#more") ? $("#more") : table;
  const before = held.getBoundingClientRect().top;
  const focused = document.activeElement?.id;
  fill($("#verdict"), top);
  if (!state.editing) fill(table, reading && tableOf(reading));
  blame(table, column);
  fill(
    $("#answers"),
    reading?.notes.map((note) => h("p", { class: "quiet" }, note)),
    answered(),
  );
  fill($("#more"), more);
  fill($("#dock"), state.editing && status && h("p", { class: !go && "problem" }, status), go);
  outcome.hidden = false;
  if (state.editing) {
    scrollBy(0, held.getBoundingClientRect().top - before);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  } else {
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView();
  }
}

/** @param {Api["ReadingView"]} reading */
function tableOf(reading) {
  const header = `${reading.header ?? 0}`;
  return readingTable(reading, ROLES[kind()], {
    roles: (roles) => answer({ roles: roles.join(), header }, true),
    header: (row) => answer({ header: `${row}` }),
  });
}

/** A menu for each answer that was given. */
function answered() {
  return [...state.asked].map(([topic, choices]) => {
    const chosen = state.answers[topic];
    const options = choices.map(({ value, means }) =>
      h("option", { value, selected: value === chosen }, means),
    );
    const select = h("select", { onchange: () => settle(topic, select.value) }, options);
    return chosen && h("label", {}, QUESTIONS[topic], select);
  });
}

const chooseEncoding = () =>
  encodingChoice(state.answers.encoding, (encoding) => answer({ encoding: encoding || undefined }));

/** Shows a fault or a question beside the table. Any other error is thrown again. @param {unknown} error @returns {Promise<Shown>} */
async function unread(error) {
  const about = error instanceof Refusal && error.body.field;
  if (about === "kind" && kind() === "roster" && !eventId) {
    field(form, "kind").value = "results";
    Object.assign(state, { answers: { encoding: state.answers.encoding }, editing: false });
    fitForm();
    const shown = await preview().catch(unread);
    return { ...shown, top: [h("p", { class: "notice" }, "These are results."), ...shown.top] };
  }
  const status = why(error);
  const said = h("p", { role: "alert" }, status);
  const unreadable = [h("h2", {}, "It cannot be read"), said];
  if (about === "encoding") return { top: [...unreadable, chooseEncoding()] };
  const unclear = refusedAs(error, "question");
  if (unclear) {
    const { field: topic, choices } = unclear.question;
    if (!["roles", "header", "sport"].includes(topic)) state.asked.set(topic, choices);
    const buttons = choices.map(({ value, means }) => button(means, () => settle(topic, value)));
    const top = [h("h2", {}, QUESTIONS[topic]), said, h("div", { class: "fields" }, buttons)];
    const go =
      choices.length > 0 && state.editing && button("Answer", () => outcome.scrollIntoView());
    return { reading: unclear.reading, top, status, go };
  }
  const fault = refusedAs(error, "bad-file");
  if (!fault?.reading) throw error;
  const advice = h("p", { class: "quiet" }, "Check what each column holds, or mend the file.");
  const column = fault.column > 1 ? fault.column : undefined;
  return { reading: fault.reading, column, top: [...unreadable, advice], status };
}

/** @returns {Promise<Shown>} */
async function preview() {
  const report = await send({ preview: true });
  const adds = counted(report.added, "games" in report ? "game" : "new player");
  const signing =
    eventId && "entries" in report ? await entrantsFor(eventId, report.entries) : null;
  const label = signing
    ? `Sign up ${counted(signing.entrants.length, "entrant")}`
    : `Import ${adds}`;
  const save = async () => {
    const saved = await send({ previewed: report.previewed });
    if (eventId && signing) await signUp(eventId, signing.entrants);
    state.editing = false;
    state.asked.clear();
    return done(saved);
  };
  const title = report.added ? `This would add ${adds}` : "There is nothing new in it";
  const anyway = state.answers.anyway?.split(",") ?? [];
  return {
    reading: report.reading,
    top: [
      h("h2", {}, title),
      signing?.note && h("p", { class: "notice" }, signing.note),
      report.encoding &&
        h("p", {}, readAs(report.encoding), " If names look wrong, choose another encoding."),
      (report.encoding || state.answers.encoding) && chooseEncoding(),
      ...firstGames(report),
    ],
    more: details(report, anyway, (kinds) => answer({ anyway: kinds.join() || undefined }, true)),
    status: ("games" in report && report.games[0]?.words) || title,
    go:
      (signing ? signing.entrants.length : report.added) > 0 &&
      button(label, () => run(save), { class: "primary big" }),
  };
}

/** @param {Report} report @returns {Shown} */
function done(report) {
  const added = [
    "games" in report && counted(report.added, "game"),
    ("entries" in report || report.new.length > 0) && counted(report.new.length, "new player"),
  ];
  const { id } = report;
  const links = [
    linkButton("See the players", "/players", { class: "button primary" }),
    id && button("Undo this import", () => run(() => undo(id))),
    linkButton("Past imports", "/players/imports"),
  ];
  const title = h("h2", {}, `Imported ${added.filter(Boolean).join(" and ")}`);
  return { top: [title, h("div", { class: "fields" }, links)] };
}

/** Goes back to the preview, in which the reading can be put right. @param {string} id */
async function undo(id) {
  await server("DELETE /api/imports/{id}", { path: { id }, keys: keysFor(), seconds: LONG });
  const shown = await preview();
  return { ...shown, top: [h("p", { class: "notice" }, "The import is undone."), ...shown.top] };
}

form.addEventListener("input", ({ target }) => {
  if (target === file) text.value = "";
  if (target === text) file.value = "";
  // The sport says nothing about how the table is read.
  if (!outcome.hidden && table.firstChild && sports.contains(/** @type {Node} */ (target)))
    answer({});
  else startOver();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  startOver();
  run(async () => {
    state.body = await content();
    return preview();
  });
});
if (eventId) {
  $("#kinds").hidden = true;
  fill($("h1"), "Sign up from a roster");
}
$("#locked").hidden = keysFor().length > 0;
startOver();
