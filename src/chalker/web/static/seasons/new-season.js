// The form that starts a season.

import { server } from "../lib/api.js";
import { $, $form, checkLabel, field, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { seasonFields } from "./form.js";

const WEEK = 7 * 24 * 3600 * 1000;
const form = $form("#new-season");
const details = seasonFields(form);
const [first, nights] = [field(form, "first"), field(form, "nights")];
/** @type {Set<string>} */
const skipped = new Set();

/** Every week up to the last night. They are counted in UTC, where no clock changes. */
function weeks() {
  const days = [];
  let left = first.validity.valid && nights.validity.valid ? nights.valueAsNumber : 0;
  for (let week = 0; left > 0; week++) {
    const day = new Date(first.valueAsNumber + week * WEEK).toISOString().slice(0, 10);
    days.push(day);
    if (!skipped.has(day)) left--;
  }
  return days;
}

function showWeeks() {
  fill($("#weeks"), weeks().map(weekBox));
}

/** @param {string} day */
function weekBox(day) {
  const onchange = () => {
    if (!skipped.delete(day)) skipped.add(day);
    showWeeks();
    $(`#weeks [value="${day}"]`).focus();
  };
  const words = new Date(day).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  const box = h("input", { type: "checkbox", value: day, checked: !skipped.has(day), onchange });
  return checkLabel(box, words);
}

const now = new Date();
first.valueAsNumber = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
field(form, "zone").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
first.oninput = showWeeks;
nights.oninput = showWeeks;
showWeeks();
addEventListener("pageshow", showWeeks); // after Back, the browser puts the dates back

onSubmit(form, async () => {
  const body = {
    ...(await details()),
    first: first.value,
    time: field(form, "time").value,
    nights: nights.valueAsNumber,
    skip: weeks().filter((day) => skipped.has(day)),
  };
  const season = await server("POST /api/seasons", { body, keys: keysFor() });
  location.assign(`/seasons/${season.id}`);
});
