// What the organiser can do on a season's page.

import { edits } from "../events/edits.js";
import { confirmed, dialog, telling } from "../lib/dialogs.js";
import { $, button, field, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { call, onSubmit, seasonEdits } from "./form.js";

const path = `/api/seasons/${$("[data-season]").dataset.season}`;

/** @param {string} method @param {string} where @param {unknown} body */
const change = (method, where, body) =>
  call(method, path + where, body).then(() => location.reload());

/** @param {Json} night */
async function open({ number }) {
  const { event } = await call("POST", `${path}/nights/${number}/open`);
  location.assign(`/events/${event}`);
}

/** @param {Child[]} fields @param {string} label @param {(form: HTMLFormElement) => Promise<unknown>} work */
function smallForm(fields, label, work) {
  const form = h(
    "form",
    { class: "stack tight" },
    h("div", { class: "pair" }, fields),
    h("p", { class: "problem", role: "alert" }),
    h("button", { class: "primary" }, label),
  );
  onSubmit(form, () => work(form));
  return form;
}

/** @param {Json} night @param {string} label @param {string} method @param {string} where */
function whenForm({ date, time }, label, method, where) {
  const fields = [
    h("label", {}, "Date", h("input", { name: "date", type: "date", value: date, required: true })),
    h("label", {}, "Time", h("input", { name: "time", type: "time", value: time, required: true })),
  ];
  return smallForm(fields, label, (form) => {
    const when = { date: field(form, "date").value, time: field(form, "time").value };
    return change(method, where, method === "PATCH" ? edits({ date, time }, when) : when);
  });
}

/** @param {Json} season @param {Json} night */
function substitutes(season, night) {
  const where = `/nights/${night.number}/substitutes`;
  const named = night.substitutes.map((/** @type {Json} */ { regular, substitute }) => {
    const words = `${substitute.name} for ${regular.name}`;
    const undo = telling(() => change("POST", where, { regular: regular.id, substitute: null }));
    const remove = button("Remove", undo, { "aria-label": `Remove ${words}` });
    return h("li", {}, h("span", { class: "grow" }, words), remove);
  });
  const regulars = season.regulars
    .flat()
    .map((/** @type {Json} */ { id, name }) => h("option", { value: id }, name));
  const known = season.substitutes.map((/** @type {Json} */ one) =>
    h("option", { value: one.name }),
  );
  const name = { name: "substitute", list: "known", required: true, autocomplete: "off" };
  const fields = [
    h("label", {}, "Who is away", h("select", { name: "regular" }, regulars)),
    h("label", {}, "Substitute", h("input", name)),
    h("datalist", { id: "known" }, known),
  ];
  return [
    named.length > 0 && h("ul", { class: "rows" }, named),
    regulars.length > 0 &&
      smallForm(fields, "Name the substitute", (form) =>
        change("POST", where, {
          regular: field(form, "regular").value,
          substitute: field(form, "substitute").value,
        }),
      ),
  ];
}

/** @param {Json} season @param {Json} night */
function changeNight(season, night) {
  const where = `/nights/${night.number}`;
  const [planned, cancelled] = [night.status === "planned", night.status === "cancelled"];
  const cancel = telling(async () => {
    const detail = "It will give no points. Its games are kept, and you can bring it back.";
    // It may have been opened since this page was drawn.
    const { nights } = await call("GET", path);
    const opened = nights.some(
      (/** @type {Json} */ one) => one.number === night.number && one.event,
    );
    if (cancelled || !opened || (await confirmed("Cancel this night?", detail, "Cancel it")))
      await change("PATCH", where, { cancelled: !cancelled });
  });
  const openNow = telling(() => open(night));
  dialog(
    `Night ${night.number}`,
    planned && substitutes(season, night),
    whenForm(night, "Move the night", "PATCH", where),
    planned && button("Open the night now", openNow),
    button(cancelled ? "Bring the night back" : "Cancel the night", cancel, {
      class: cancelled ? "" : "danger",
    }),
  );
}

/** @param {Json} season */
async function unlock(season) {
  for (const night of season.nights) {
    const row = $(`[data-night="${night.number}"]`);
    row
      ?.querySelector(".change-night")
      ?.addEventListener("click", () => changeNight(season, night));
    row?.querySelector(".open-night")?.addEventListener(
      "click",
      telling(() => open(night)),
    );
  }
  const { time } = season.nights.at(-1);
  $("#add-night").onclick = () =>
    dialog("Add a night", whenForm({ time }, "Add the night", "POST", "/nights"));
  $("#remove-season").onclick = telling(async () => {
    const detail = "Its schedule and table go for good. The events and games are kept.";
    if (await confirmed(`Remove ${season.name}?`, detail, "Remove"))
      await call("DELETE", path).then(() => location.assign("/seasons"));
  });
  const form = /** @type {HTMLFormElement} */ ($("#edit-season"));
  const changed = await seasonEdits(form, season);
  onSubmit(form, async () => change("PATCH", "", await changed()));
  for (const part of document.querySelectorAll("[data-organiser]")) part.removeAttribute("hidden");
}

if (keysFor().length) call("GET", path).then(unlock);
