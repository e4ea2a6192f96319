// A player's page, where their level is chosen, and the organiser renames or merges them.

import { api } from "../lib/api.js";
import { confirmed, telling } from "../lib/dialogs.js";
import { $, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { ask, refresh } from "./people.js";
import { sendLeftOver } from "./practice/outbox.js";

const { id, name } = $("#player").dataset;

sendLeftOver(refresh);

// One at a time, so that the last level chosen is the one that is kept.
let saving = Promise.resolve();
$("#player").onchange = telling(async (event) => {
  const body = { level: /** @type {HTMLInputElement} */ (event.target).value };
  const saved = saving.then(() =>
    api("PUT", `/api/players/${id}/level`, { body, keys: keysFor() }),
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
  await api("DELETE", `/api/players/${id}/practice`, { keys: keysFor() });
  location.reload();
});

$("#rename").onclick = () => {
  const input = h("input", { required: true, autocomplete: "off", value: name });
  ask("Rename", [h("label", {}, "Name", input)], "Save", async () => {
    await api("PUT", `/api/players/${id}`, { body: { name: input.value }, keys: keysFor() });
    location.reload();
  });
};

$("#merge").onclick = telling(async () => {
  /** @type {{players: {id: string, name: string}[]}} */
  const { players } = await api("GET", "/api/players");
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
  ask("Merge a duplicate", fields, "Merge", async () => {
    /** @param {boolean} preview */
    const merge = (preview) =>
      api("POST", `/api/players/${duplicate.value}/merge`, {
        body: { into: id, preview },
        keys: keysFor(),
      });
    const { changes } = await merge(true);
    const question = "Both names are in an event";
    if (changes.length && !(await confirmed(question, changes.join(" "), "Merge them"))) return;
    await merge(false);
    location.reload();
  });
});
