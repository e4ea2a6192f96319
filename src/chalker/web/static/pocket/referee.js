// Asking the referee, which takes a few seconds to start. Questions wait for it, in order.

import { $, h } from "../lib/dom.js";

const FAILED = "the referee could not start; go online, and open Chalker again";

const worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
/** @type {Map<number, {answer: (result: Json) => void, refuse: (error: Error) => void}>} */
const asked = new Map();
let tickets = 0;
let starting = { part: 0, doing: "Fetching Python", failed: false };

/** It fires `change` as the start goes on. */
export const startUp = new EventTarget();

/** What to show while the referee is not ready, or else null. */
export function startUpWords() {
  const { part, doing, failed } = starting;
  if (failed)
    return [h("strong", {}, "The referee could not start"), "Go online, and open Chalker again."];
  return part < 1
    ? [h("strong", {}, `${doing}…`), h("progress", { value: part, "aria-label": "Starting" })]
    : null;
}

/** @param {string} what one of the functions in referee/scoring/pocket.py @param {object} given @returns {Promise<Json>} */
export function ask(what, given) {
  return new Promise((answer, refuse) => {
    if (starting.failed) throw new Error(FAILED);
    asked.set(++tickets, { answer, refuse });
    worker.postMessage({ ticket: tickets, request: JSON.stringify([what, given]) });
  });
}

function fail() {
  starting.failed = true;
  for (const { refuse } of asked.values()) refuse(new Error(FAILED));
  startUp.dispatchEvent(new Event("change"));
}

worker.onerror = fail;
worker.onmessage = ({ data: { ticket, reply, failure, part, doing } }) => {
  if (!ticket && failure) return fail();
  if (!ticket) {
    starting = { part, doing, failed: false };
    return startUp.dispatchEvent(new Event("change"));
  }
  const body = failure ? { detail: `the referee went wrong: ${failure}` } : JSON.parse(reply);
  if (body.detail) asked.get(ticket)?.refuse(Object.assign(new Error(body.detail), { body }));
  else asked.get(ticket)?.answer(body.result);
  asked.delete(ticket);
};
worker.postMessage({
  folder: new URL($("meta[name=python]").getAttribute("content") ?? "", location.href).href,
});
