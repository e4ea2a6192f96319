// A player's page, where the organiser renames them or merges a duplicate.

import { api } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { $, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { ask } from "./people.js";

const { id, name } = $("#player").dataset;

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
    const options = { body: { into: id }, keys: keysFor() };
    await api("POST", `/api/players/${duplicate.value}/merge`, options);
    location.reload();
  });
});
