// The list of players, where the organiser adds them.

import { server } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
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
