// An event's page. The server draws it, and this keeps it fresh and answers its buttons.

import { api } from "../lib/api.js";
import { dialog, telling, why } from "../lib/dialogs.js";
import { $, field, fill, h } from "../lib/dom.js";
import { keysFor, takeKey } from "../lib/keys.js";
import { refresher } from "../lib/refresh.js";
import { keep, recall } from "../lib/storage.js";
import { watch } from "../lib/stream.js";
import { matchMenu } from "./match-menu.js";
import { askWho, entrantMenu } from "./people-menu.js";
import { call, editSettings, invite, makeDraw, showEstimates, swapPlaces } from "./setup-menu.js";

const page = $("#event");
const id = page.dataset.event ?? "";
const choices = JSON.parse(page.dataset.choices ?? "");
const organiser = keysFor().length > 0;
const scanned = location.hash.startsWith("#key=");
takeKey(`event:${id}`);

const refresh = refresher("event-top", "event-body");
let stamp = page.dataset.stamp;

/** @param {string | null} player */
function iAm(player) {
  keep("me", player);
  const address = new URL(location.href);
  if (player) address.searchParams.set("me", player);
  else address.searchParams.delete("me");
  history.replaceState(null, "", address);
  refresh();
}

/** @param {Json[]} list @param {string} wanted */
const find = (list, wanted) => list.find((one) => one.id === wanted);

/** @type {Record<string, (event: Json, target: string) => unknown>} */
const actions = {
  match: matchMenu,
  signup: (event, target) => entrantMenu(event, find(event.signups, target), false),
  entrant: (event, target) => entrantMenu(event, find(event.entrants, target), true),
  async "check-in"(event, target) {
    const { notes } = await call(event, "POST", "/check-in", { entrant: target || null });
    if (event.status !== "sign-up")
      dialog(
        "Checked in",
        notes.map((/** @type {string} */ note) => h("p", {}, note)),
      );
  },
  who: (event) => askWho(event, iAm),
  draw: makeDraw,
  exchange: swapPlaces,
  publish: (event) => call(event, "POST", "/publish").then(() => location.reload()),
  pause: (event) => call(event, "POST", "/pause", { paused: true }),
  resume: (event) => call(event, "POST", "/pause", { paused: false }),
  estimates: (event) => showEstimates(event, choices),
  settings: (event) => editSettings(event, choices),
  invite,
  print: () => print(),
};

page.addEventListener(
  "click",
  telling(async ({ target }) => {
    const control = target instanceof Element && target.closest("[data-do]");
    if (!control) return;
    const event = await call({ id }, "GET", "");
    await actions[control.getAttribute("data-do") ?? ""](
      event,
      control.getAttribute("data-id") ?? "",
    );
  }),
);

/** @param {HTMLFormElement} form */
async function setUpSignUp(form) {
  const keys = keysFor({ event: id });
  form.hidden = organiser
    ? form.dataset.tab !== "players"
    : !keys.length || (form.dataset.tab === "now" && !scanned);
  let signedUp = false;
  form.onsubmit = async (submit) => {
    submit.preventDefault();
    const players = ["player", "partner"].flatMap((name) => field(form, name)?.value ?? []);
    const entrant = { players, name: field(form, "team")?.value, checked_in: organiser };
    const typed = [...new FormData(form)];
    form.reset(); // at once, so that the desk can type the next name
    try {
      const { entrants } = await api("POST", `/api/events/${id}/entrants`, {
        body: { entrants: [entrant] },
        keys,
      });
      fill($("#signed"), entrants[0].note, !organiser && " Tell the organiser that you are here.");
      if (!organiser && !signedUp) iAm(entrants[0].players[0]); // any later name is a friend's
      signedUp = true;
    } catch (error) {
      for (const [name, value] of typed) field(form, name).value ||= String(value);
      fill($("#signed"), h("span", { class: "problem" }, `${players.join(" & ")}: ${why(error)}`));
    }
  };
  if (form.hidden) return;
  const { players } = await api("GET", "/api/players");
  fill(
    $("#club-names"),
    players.map((/** @type {Json} */ { name }) => h("option", { value: name })),
  );
}

const signUp = document.querySelector("form#sign-up");
if (signUp instanceof HTMLFormElement) setUpSignUp(signUp).catch(() => {}); // the names are only a help
if (recall("me")) iAm(recall("me"));
else if (organiser && page.dataset.status === "draft") refresh(); // a draft needs the key

watch("/api/stream", {
  connected(now) {
    $("#offline").hidden = now;
  },
  event(kind, /** @type {Room} */ room) {
    const latest = kind === "room" && room.events.find((one) => one.id === id)?.stamp;
    if (latest && latest !== stamp) refresh();
    stamp = latest || stamp;
  },
});
setInterval(() => document.hidden || refresh(), 60000); // the expected times move with the clock
