// The list of players, where the organiser adds them.

import { api } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { ask, refresh } from "./people.js";

// The dialog stays open, for the next in the queue.
$("#add").onclick = () => {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  const added = h("p", { role: "status" });
  ask("Add players", [h("label", {}, "Name", name), added], "Add", async () => {
    added.textContent = "";
    const body = { name: name.value };
    const player = await api("POST", "/api/players", { body, keys: keysFor() });
    added.textContent = `Added ${player.name}.`;
    name.value = "";
    name.focus();
    refresh();
  });
};
