// The list of events.

import { server } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { settingsFields } from "./settings.js";

$("#new-event").onclick = () => {
  const today = new Date().toLocaleDateString("en", { weekday: "long" });
  const name = h("input", { value: `${today} night`, required: true, maxlength: 100 });
  const settings = settingsFields(JSON.parse($("#league").dataset.choices ?? ""));
  async function create() {
    const body = { name: name.value, settings: settings.value() };
    const { id } = await server("POST /api/events", { body, keys: keysFor() });
    location.assign(`/events/${id}`);
  }
  const fields = [h("label", {}, "Name", name), settings.element];
  formDialog("New event", "Open the sign-up", create, fields);
};
