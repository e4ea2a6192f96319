// Choosing who practises, where the organiser can add a player.

import { server } from "../../lib/api.js";
import { $, h } from "../../lib/dom.js";
import { formDialog } from "../../lib/forms.js";
import { keysFor } from "../../lib/keys.js";
import { sendLeftOver } from "./outbox.js";

$("#add").onclick = () => {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "words" });
  async function add() {
    const options = { body: { name: name.value }, keys: keysFor() };
    const player = await server("POST /api/players", options);
    location.assign(`/players/${player.id}/practice`);
  }
  formDialog("Add a player", "Add and practise", add, h("label", {}, "Name", name));
  name.focus();
};
sendLeftOver();
