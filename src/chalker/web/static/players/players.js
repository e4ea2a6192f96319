// The list of players, where the organiser adds them, and settles what an upgrade left open.

import { server } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { $, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { merge, whatAMergeDoes } from "./merge.js";
import { refresh } from "./ratings.js";

// The dialog stays open, for the next in the queue.
$("#add").onclick = () => {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  const added = h("p", { role: "status" });
  async function add() {
    added.textContent = "";
    const body = { name: name.value };
    const player = await server("POST /api/players", { body, keys: keysFor() });
    added.textContent = `Added ${player.name}.`;
    name.value = "";
    name.focus();
    refresh();
    return false;
  }
  formDialog("Add players", "Add", add, h("label", {}, "Name", name), added);
  name.focus();
};

/** The one with more results is offered as the one to keep. @param {string[]} ids */
async function mergeNamesakes(ids) {
  const both = await Promise.all(
    ids.map((player) => server("GET /api/players/{player}", { path: { player } })),
  );
  both.sort((a, b) => b.total_results - a.total_results);
  const choices = both.map(({ name, total_results: count }) =>
    h("option", {}, `${name} (${count} result${count === 1 ? "" : "s"})`),
  );
  const keep = h("select", {}, choices);
  const save = () => merge(both[1 - keep.selectedIndex].id, both[keep.selectedIndex].id);
  const fields = [h("label", {}, "Keep", keep), whatAMergeDoes("one player")];
  formDialog("Merge the two", "Merge", save, fields);
}

/** @param {boolean} rate */
async function decideOnUnrated(rate) {
  await server("POST /api/unrated-games", { body: { rate }, keys: keysFor() });
  location.reload();
}

for (const button of document.querySelectorAll("button")) {
  const { namesakes, rate } = button.dataset;
  if (rate) button.onclick = telling(() => decideOnUnrated(rate === "yes"));
  if (namesakes) button.onclick = telling(() => mergeNamesakes(namesakes.split(" ")));
}
