// What the organiser can do with someone who has signed up.

import { api } from "../lib/api.js";
import { confirmed, dialog, menuItem } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { withPreview } from "./rulings.js";

/** @param {Json} event @param {Json} entrant @param {boolean} drawn */
export function entrantMenu(event, entrant, drawn) {
  const keys = keysFor();
  const base = `/api/events/${event.id}`;
  const path = `${base}/entrants/${entrant.id}`;
  const playing = drawn && event.status !== "draft";
  /** @param {string} label @param {boolean} withdrawn */
  const withdraw = (label, withdrawn) =>
    menuItem(label, () =>
      withPreview(`${label}: ${entrant.name}`, `${path}/withdraw`, { withdrawn }, keys),
    );
  const checkOut = () =>
    api("POST", `${base}/check-in`, { body: { entrant: entrant.id, here: false }, keys });

  /** @param {{id: string, name: string}} player */
  const leaves = ({ id, name }) =>
    menuItem(`${name} leaves, and the partner plays on`, async () => {
      if (
        await confirmed(
          `${name} leaves?`,
          "Their partner throws both ends from the next game.",
          "Go ahead",
        )
      )
        await api("POST", `${base}/swap`, { body: { out: id }, keys });
    });

  function rename() {
    const name = h("input", { value: entrant.name, maxlength: 100 });
    const save = () => api("PATCH", path, { body: { name: name.value }, keys });
    formDialog(
      "Team name",
      "Save",
      save,
      h("label", {}, "Name, or empty for the players' names", name),
    );
  }

  function handicap() {
    const start = h("input", { type: "number", value: entrant.handicap, required: true });
    const save = () => api("PATCH", path, { body: { handicap: Number(start.value) }, keys });
    formDialog(
      "Handicap",
      "Save",
      save,
      h("label", {}, `${entrant.name} starts each game on`, start),
    );
  }

  /** @param {{id: string, name: string}} player */
  function swap(player) {
    const into = h("input", {
      required: true,
      maxlength: 100,
      list: "club-names",
      autocomplete: "off",
    });
    const substitute = h("input", { type: "checkbox" });
    const save = () =>
      api("POST", `${base}/swap`, {
        body: { out: player.id, into: into.value, substitute: substitute.checked },
        keys,
      });
    formDialog(
      `Swap ${player.name}`,
      "Swap",
      save,
      h("label", {}, "Who plays instead, from the next game?", into),
      h(
        "label",
        { class: "check" },
        substitute,
        `As a substitute: season points stay with ${player.name}`,
      ),
    );
  }

  dialog(
    entrant.name,
    h(
      "div",
      { class: "stack tight" },
      playing && (entrant.withdrawn ? withdraw("Bring back", false) : withdraw("Withdraw", true)),
      menuItem("Set a handicap", handicap),
      entrant.players.length > 1 && menuItem("Name the team", rename),
      playing && entrant.players.length > 1 && entrant.players.map(leaves),
      entrant.players.map((/** @type {Json} */ player) =>
        menuItem(`Swap ${player.name} for someone else`, () => swap(player)),
      ),
      !playing && entrant.checked_in && menuItem("Not here after all", checkOut),
      !playing &&
        menuItem("Remove the sign-up", () => api("DELETE", path, { keys }), { class: "danger" }),
    ),
  );
}

/** @param {Json} event @param {(player: string | null) => void} chosen */
export function askWho(event, chosen) {
  /** @type {{id: string, name: string}[]} */
  const players = event.signups.flatMap((/** @type {Json} */ one) => one.players);
  players.sort((a, b) => a.name.localeCompare(b.name));
  const names = players.map(({ id, name }) => menuItem(name, () => chosen(id)));
  dialog(
    "Who are you?",
    h("div", { class: "pair" }, names),
    menuItem("Just watching", () => chosen(null)),
  );
}
