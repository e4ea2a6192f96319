// Asking the referee, which takes a few seconds to start. Questions wait for it, in order.

import { Refusal } from "../lib/api.js";
import { $, h } from "../lib/dom.js";

const FAILED = "the referee could not start; go online, and open Chalker again";

const worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
/** @type {Map<number, {answer: (result: never) => void, refuse: (error: Error) => void}>} */
const asked = new Map();
const state = { tickets: 0, part: 0, doing: "Fetching Python", failed: false };

/** It fires `change` as the start goes on. */
export const startUp = new EventTarget();

/** What to show while the referee is not ready, or else null. */
export function startUpWords() {
  const { part, doing, failed } = state;
  if (failed)
    return [h("strong", {}, "The referee could not start"), "Go online, and open Chalker again."];
  return part < 1
    ? [h("strong", {}, `${doing}…`), h("progress", { value: part, "aria-label": "Starting" })]
    : null;
}

/** @template {keyof Api["PocketQuestions"]} What @param {What} what @param {Api["PocketQuestions"][What]} given @returns {Promise<Api["PocketAnswers"][What]>} */
export function ask(what, given) {
  return send({ request: JSON.stringify([what, given]) });
}

/** A data: address, or nothing if the link is too long for a code. @param {string} link @returns {Promise<string>} */
export function qrOf(link) {
  return send({ qr: link });
}

/** @param {{request: string} | {qr: string}} message @returns {Promise<never>} */
function send(message) {
  return new Promise((answer, refuse) => {
    if (state.failed) throw new Error(FAILED);
    asked.set(++state.tickets, { answer, refuse });
    worker.postMessage({ ticket: state.tickets, ...message });
  });
}

function fail() {
  state.failed = true;
  for (const { refuse } of asked.values()) refuse(new Error(FAILED));
  startUp.dispatchEvent(new Event("change"));
}

worker.onerror = fail;
worker.onmessage = ({ data: { ticket, reply, failure, part, doing } }) => {
  if (!ticket && failure) return fail();
  if (!ticket) {
    Object.assign(state, { part, doing, failed: false });
    return startUp.dispatchEvent(new Event("change"));
  }
  const body = failure ? { detail: `the referee went wrong: ${failure}` } : JSON.parse(reply);
  if (body.detail) asked.get(ticket)?.refuse(new Refusal(422, body));
  else asked.get(ticket)?.answer(/** @type {never} */ (body.result));
  asked.delete(ticket);
};
worker.postMessage({
  folder: new URL($("meta[name=python]").getAttribute("content") ?? "", location.href).href,
});
