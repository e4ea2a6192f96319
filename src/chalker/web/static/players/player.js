// A player's page, where their level is chosen, and the organiser renames or merges them.

import { server } from "../lib/api.js";
import { confirmed, telling } from "../lib/dialogs.js";
import { $, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { sendLeftOver } from "./practice/outbox.js";
import { refresh } from "./ratings.js";

const { id = "", name } = $("#player").dataset;
const path = { player: id };

sendLeftOver(refresh);

// One at a time, so that the last level chosen is the one that is kept.
/** @type {Promise<unknown>} */
let saving = Promise.resolve();
$("#player").onchange = telling(async (event) => {
  const { value } = /** @type {HTMLInputElement} */ (event.target);
  const body = /** @type {Api["LevelChoice"]} */ ({ level: value });
  const saved = saving.then(() =>
    server("PUT /api/players/{player}/level", { path, body, keys: keysFor() }),
  );
  const mine = saved.catch(() => {});
  saving = mine;
  try {
    await saved;
  } catch (error) {
    /** @type {HTMLInputElement} */ ($("[name=level][checked]")).checked = true;
    throw error;
  } finally {
    if (saving === mine) refresh();
  }
});

$("#clear-practice").onclick = telling(async () => {
  const detail = `All of ${name}'s practice throws are deleted for good. Throws in games stay.`;
  if (!(await confirmed("Clear practice?", detail, "Clear"))) return;
  await server("DELETE /api/players/{player}/practice", { path, keys: keysFor() });
  location.reload();
});

$("#rename").onclick = () => {
  const input = h("input", { required: true, autocomplete: "off", value: name });
  async function save() {
    const body = { name: input.value };
    await server("PUT /api/players/{player}", { path, body, keys: keysFor() });
    location.reload();
  }
  formDialog("Rename", "Save", save, h("label", {}, "Name", input));
  input.focus();
};

$("#merge").onclick = telling(async () => {
  const { players } = await server("GET /api/players", {});
  const duplicate = h(
    "select",
    { required: true },
    h("option", { value: "" }, "Choose a player"),
    players.filter((one) => one.id !== id).map((one) => h("option", { value: one.id }, one.name)),
  );
  const fields = [
    h("label", {}, `Who is also ${name}?`, duplicate),
    h(
      "p",
      {},
      `Their results become ${name}'s, and ratings are worked out again. ` +
        "Games between the two are kept, but no longer rated.",
    ),
    h("p", { class: "notice" }, "A merge cannot be undone."),
  ];
  /** @param {boolean} preview */
  const send = (preview) =>
    server("POST /api/players/{player}/merge", {
      path: { player: duplicate.value },
      body: { into: id, preview },
      keys: keysFor(),
    });
  async function merge() {
    const { changes } = await send(true);
    const question = "Both names are in an event";
    const sure = !changes.length || (await confirmed(question, changes.join(" "), "Merge them"));
    if (sure) await send(false).then(() => location.reload());
    return sure;
  }
  formDialog("Merge a duplicate", "Merge", merge, fields);
  duplicate.focus();
});
