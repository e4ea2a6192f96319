// A fixture, with the buttons for what its captain or the secretary can do next.

import { server } from "../lib/api.js";
import { confirmed, telling } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { askLineup } from "./lineup-form.js";
import { liveControls } from "./live.js";
import { askForfeit, askResult } from "./result-form.js";

/** @typedef {{path: {league: string, number: number}, keys: string[]}} Asked */
/** @typedef {Api["FixtureTask"] | Api["FixtureReport"]} Task */

const FIXTURE = "/api/leagues/{league}/fixtures/{number}";

/** @type {Partial<Record<Task["stage"], string>>} */
const BADGES = {
  disputed: "Disputed",
  reported: "Not confirmed",
  missing: "Missing",
  today: "Today",
};

/** @param {Asked} asked @param {Task} task @param {() => unknown} then */
function askDispute(asked, { result }, then) {
  const why = h("textarea", { name: "why", required: true, maxlength: 300, rows: 3 });
  async function send() {
    await server(`POST ${FIXTURE}/dispute`, { ...asked, body: { why: why.value, seen: result } });
    await then();
  }
  const until = "It is out of the table until the captains agree, or the secretary settles it.";
  const about = [h("p", {}, result), h("p", { class: "quiet" }, until)];
  const question = h("label", {}, "What is wrong?", why);
  formDialog("Dispute the result", "Send the dispute", send, about, question);
  why.focus();
}

/**
 * The likeliest comes first.
 * @param {string} league @param {Task} task @param {() => unknown} then draws the page again
 * @param {string[]} [keys]
 */
export function taskButtons(league, task, then, keys = keysFor({ league })) {
  const { fixture, side, may, result } = task;
  const asked = { path: { league, number: fixture.number }, keys };
  const afresh = () => server(`GET ${FIXTURE}/report`, asked);
  /** @param {Task["may"][number]} action @param {string} label @param {() => unknown} work */
  const offer = (action, label, work) =>
    may.includes(action) ? [button(label, telling(work))] : [];

  const confirm = () =>
    server(`POST ${FIXTURE}/confirm`, { ...asked, body: { seen: result } }).finally(then);
  async function reopen() {
    const detail = `${result} is taken out of the table and the ratings. The history keeps it.`;
    if (await confirmed("Remove the result?", detail, "Remove it"))
      await server(`POST ${FIXTURE}/reopen`, asked).finally(then);
  }
  const lineups = (side === null ? [0, 1] : [side]).flatMap((i) =>
    offer("lineup", side === null ? `${i ? "Away" : "Home"} line-up` : "Line-up", async () =>
      askLineup(asked, (await afresh()).fixture, i, then),
    ),
  );
  const agree = offer("confirm", side === null ? "Let it stand" : "Confirm", confirm);
  const report = offer("report", result ? "Change the result" : "Report the result", async () =>
    askResult(asked, await afresh(), then),
  );
  const dispute = offer("dispute", "Dispute", () => askDispute(asked, task, then));
  const first = result ? agree : report;
  // Next week's button must not catch the eye of someone who has come about tonight.
  first[0]?.classList.toggle("primary", task.stage !== "coming" || !fixture.date);
  // A captain does not change the other's report: they answer it.
  if (side !== null && agree.length) return [...agree, ...dispute, ...lineups];
  return [
    ...agree,
    ...report,
    ...(fixture.status === "open" && !fixture.postponed
      ? [liveControls(league, fixture.number, keys)]
      : []),
    ...lineups,
    ...offer("forfeit", "Forfeit", () => askForfeit(asked, fixture, then)),
    ...offer("reopen", "Remove the result", reopen),
  ];
}

/** No line ends in the middle of a score. @param {string} words */
function unbroken(words) {
  const parts = words.split(/(\d{1,4}-\d{1,4})/);
  return parts.map((part, n) => (n % 2 ? h("span", { class: "number" }, part) : part));
}

/** @param {string} league @param {Task} task @param {HTMLElement[]} [buttons] */
export function taskCard(league, { fixture, stage, when, result, note }, buttons = []) {
  const href = `/leagues/${league}/fixtures/${fixture.number}`;
  const badge = BADGES[stage] && h("span", { class: "badge" }, BADGES[stage]);
  const teams = [h("bdi", {}, fixture.home.name), " v ", h("bdi", {}, fixture.away.name)];
  return h(
    "article",
    { class: "result task" },
    h("h3", {}, h("a", { href }, teams), " ", badge),
    h("small", {}, when),
    result && h("p", { class: "verdict" }, unbroken(result)),
    note && h("p", { class: "quiet" }, note),
    buttons.length > 0 && h("div", { class: "doing" }, buttons),
  );
}

/** Draws what is fetched, unless it is stale or the same: a redrawn button loses its tap. @template T @param {() => Promise<T>} ask @param {(answer: T) => void} draw */
export function redrawing(ask, draw) {
  let [asked, shown] = [0, ""];
  return async () => {
    const turn = ++asked;
    const answer = await ask();
    if (turn !== asked || shown === JSON.stringify(answer)) return;
    shown = JSON.stringify(answer);
    draw(answer);
  };
}
