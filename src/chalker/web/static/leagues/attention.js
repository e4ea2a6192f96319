// For the secretary: the results that are disputed, missing or not confirmed.

import { server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { counted, fill, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { taskCard } from "./tasks.js";

const SHOWN = 3;
const inside = h("div", { class: "stack tight" });
const more = h("details", { id: "more-attention" });

/** @param {string} league @param {Api["FixtureTask"][]} tasks */
function draw(league, tasks) {
  const cards = tasks.map((task) => taskCard(league, task));
  const rest = cards.splice(SHOWN);
  const summary = h("summary", {}, counted(rest.length, "more fixture"));
  fill(more, summary, h("div", { class: "list across" }, rest));
  const list = [h("h2", {}, "Results to chase"), h("div", { class: "list across" }, cards)];
  fill(inside, tasks.length ? list : [], rest.length > 0 && more);
}

// The league's page puts in a new one at every change, which is the time to ask again.
customElements.define(
  "league-attention",
  class extends HTMLElement {
    async connectedCallback() {
      const [league, keys] = [this.dataset.league ?? "", keysFor()];
      if (!keys.length) return;
      this.append(inside);
      try {
        const asked = { path: { league }, keys };
        const { fixtures } = await server("GET /api/leagues/{league}/attention", asked);
        if (this.isConnected) draw(league, fixtures);
      } catch (error) {
        fill(inside, h("p", { class: "problem" }, why(error)));
      }
    }
  },
);
