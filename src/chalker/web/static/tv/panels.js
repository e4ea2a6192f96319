// The panels of the events that are on: who is next, brackets and standings. The server draws them.

import { request } from "../lib/api.js";

const FRESH_MS = 60000; // expected times move with the clock

/** @type {Map<string, {stamp: string, at: number, panels: Element[]}>} */
const drawn = new Map();

/** @param {Room["events"]} events @returns {Promise<Element[]>} */
export async function eventPanels(events) {
  const published = events.filter(({ status }) => !["sign-up", "draft"].includes(status));
  const underWay = published.filter(({ status }) => status !== "finished");
  const shown = underWay.length ? underWay : published.slice(0, 1);
  for (const id of drawn.keys()) if (!shown.some((event) => event.id === id)) drawn.delete(id);
  for (const { id, stamp } of shown) {
    const known = drawn.get(id);
    if (known?.stamp === stamp && Date.now() - known.at < FRESH_MS) continue;
    try {
      const html = await (await request("GET", `/events/${id}/panels`)).text();
      const panels = [...new DOMParser().parseFromString(html, "text/html").body.children];
      drawn.set(id, { stamp, at: Date.now(), panels });
    } catch {
      // The last panels stay up, and the next turn tries again.
    }
  }
  return shown.flatMap(({ id }) => drawn.get(id)?.panels ?? []);
}
