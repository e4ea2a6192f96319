// What the organiser does to the event as a whole.

import { api } from "../lib/api.js";
import { confirmed, dialog, menuItem, showCode } from "../lib/dialogs.js";
import { clockTime, counted, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { edits, settingsEdits } from "./edits.js";
import { ordering } from "./ordering.js";
import { patchWithPreview } from "./rulings.js";
import { settingsFields } from "./settings.js";

/** @param {Json} event @param {string} method @param {string} route @param {object} [body] */
export function call(event, method, route, body) {
  return api(method, `/api/events/${event.id}${route}`, { body, keys: keysFor() });
}

/** @param {Json} event @param {string} title @param {object} body */
function edit(event, title, body) {
  return patchWithPreview(title, `/api/events/${event.id}`, body, keysFor());
}

/** @param {Json} event */
export function rankByWins(event) {
  const rest = event.settings.tie_breaks.filter((/** @type {string} */ one) => one !== "wins");
  // The whole of the accidental order goes. One that was chosen keeps its other steps.
  const accidental = rest.join() === [...rest].sort().join();
  const settings = { tie_breaks: accidental ? null : ["wins", ...rest] };
  return edit(event, "Rank by wins first", { settings });
}

/** @param {Json} event */
function whatGoes({ status, season, signups, matches, champion }) {
  const played = matches.filter((/** @type {Json} */ one) => one.status === "done").length;
  const playing = matches.filter((/** @type {Json} */ one) => one.status === "playing").length;
  const results = played ? `, its draw and its ${counted(played, "result")}` : "";
  return [
    `Its ${counted(signups.length, "sign-up")}${results} go for good.`,
    champion && `So does ${champion}'s title.`,
    playing && `${playing} in play will be stopped.`,
    season &&
      (status === "finished"
        ? `The points that it gave are taken out of ${season.name}.`
        : `The night goes back to being planned in ${season.name}, with no points.`),
    played && "Finished games are kept, and still count for ratings.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Json} event @param {Json} choices */
export function editSettings(event, choices) {
  const drawn = !["sign-up", "draft"].includes(event.status);
  const name = h("input", { value: event.name, required: true, maxlength: 100 });
  const settings = settingsFields(choices, event.settings, drawn);
  const opened = settings.value();
  async function save() {
    const latest = await call(event, "GET", "");
    const body = {
      ...edits(event, { name: name.value }),
      settings: settingsEdits(opened, settings.value(), latest.settings),
    };
    if (await edit(event, "Change the settings", body)) location.reload();
    return false;
  }
  async function remove() {
    const detail = whatGoes(await call(event, "GET", ""));
    if (!(await confirmed(`Delete ${event.name}?`, detail, "Delete"))) return;
    await call(event, "DELETE", "");
    location.assign("/events");
  }
  const box = formDialog("Settings", "Save", save, h("label", {}, "Name", name), settings.element);
  box.querySelector("form")?.after(menuItem("Delete the event", remove, { class: "danger" }));
}

/** @param {Json} event */
export async function makeDraw(event) {
  /** @type {Json[]} */
  const here = event.signups.filter((/** @type {Json} */ one) => one.checked_in);
  const absent = event.signups.length - here.length;
  const detail = `${counted(absent, "sign-up")} not checked in will be left out. Checking in later fits them in as late entrants.`;
  const again = "This draft is replaced, with any swaps, team names and team handicaps in it.";
  if (event.status === "draft") {
    if (!(await confirmed("Draw again?", again, "Draw again"))) return;
  } else if (
    absent &&
    here.length &&
    !(await confirmed("Draw without them?", detail, "Make the draw"))
  )
    return;
  if (event.settings.seeding !== "hand" || ["blind", "balanced"].includes(event.settings.teams))
    return call(event, "POST", "/draw", {});
  const order = ordering(here.map(({ id, name }) => [id, name]));
  const draw = () => call(event, "POST", "/draw", { order: order.value() });
  formDialog("Seeds, best first", "Make the draw", draw, order.element);
}

/** @param {Json} event */
export function swapPlaces(event) {
  const blind = ["blind", "balanced"].includes(event.settings.teams);
  /** @param {string} label @param {number} chosen */
  function pick(label, chosen) {
    /** @param {Json} one @param {number} n */
    const option = ({ id, name }, n) => h("option", { value: id, selected: n === chosen }, name);
    const players = event.signups
      .filter((/** @type {Json} */ one) => one.checked_in)
      .flatMap((/** @type {Json} */ one) => one.players);
    const select = h(
      "select",
      {},
      h("optgroup", { label: "Places in the draw" }, event.entrants.map(option)),
      blind &&
        h(
          "optgroup",
          { label: "Players, between teams" },
          players.map((/** @type {Json} */ one) => option(one, -1)),
        ),
    );
    return { select, element: h("label", {}, label, select) };
  }
  const [one, other] = [pick("Swap", 0), pick("With", 1)];
  const swap = () =>
    call(event, "POST", "/draw/exchange", { one: one.select.value, other: other.select.value });
  formDialog("Swap places", "Swap", swap, one.element, other.element);
}

/** @param {Json} event @param {string} format @param {string} title */
async function useFormat(event, format, title) {
  const blindDrawGoes = format === "switch" && event.settings.teams !== "singles";
  const detail = "It makes new pairs each round, so this event will no longer be a blind draw.";
  if (blindDrawGoes && !(await confirmed(`Use ${title}?`, detail, "Go ahead"))) return;
  const settings = { format, ...(blindDrawGoes && { teams: "singles" }) };
  await edit(event, `Use ${title}`, { settings });
}

/** @param {Json} event @param {Json} choices */
export async function showEstimates(event, choices) {
  const { signups, boards, formats } = await call(event, "GET", "/estimates");
  const titles = new Map(choices.formats);
  const rows = Object.entries(formats).flatMap(([format, found]) => {
    if (!found) return [];
    const [hours, minutes] = [Math.floor(found.minutes / 60), found.minutes % 60];
    const length = [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(" ");
    const matches = found.matches === 1 ? "1 match" : `${found.matches} matches`;
    const use = () => useFormat(event, format, titles.get(format));
    return h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        h("strong", {}, titles.get(format)),
        h("br"),
        h("small", {}, `${matches} in ${length}, ending about ${clockTime(found.finish)}`),
      ),
      format === event.settings.format
        ? h("span", { class: "badge" }, "Chosen")
        : menuItem("Use", use, { "aria-label": `Use ${titles.get(format)}` }),
    );
  });
  const basis = `${counted(signups, "sign-up")} on ${counted(Math.max(boards, 1), "board")}, at ${event.settings.minutes} minutes a game, starting now.`;
  dialog(
    "How long each format takes",
    h("p", {}, rows.length ? basis : "Sign some people up first."),
    h("ul", { class: "rows" }, rows),
  );
}

/** @param {Json} event */
export async function invite(event) {
  const words = "Whoever scans this can sign up, and see when they play. You check them in.";
  showCode(`Sign up for ${event.name}`, words, await call(event, "GET", "/key"));
}
