// The fields that starting a season and changing one share.

import { settingsFields } from "../league/settings.js";
import { api, Refusal } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, field, fill } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";

/** @param {string} method @param {string} path @param {unknown} [body] */
export const call = (method, path, body) => api(method, path, { body, keys: keysFor() });

/** Readies the form, and returns what reads it. @param {HTMLFormElement} form @param {Json} [season] */
export function seasonFields(form, season) {
  const place = $(".night-format", form);
  const format = settingsFields(JSON.parse(place.dataset.choices ?? ""), season?.settings);
  fill(place, format.element);
  if (season) showDetails(form, season);
  return () => ({ ...details(form), settings: format.value() });
}

/** @param {HTMLFormElement} form */
function details(form) {
  const value = (/** @type {string} */ name) => field(form, name).value;
  const lines = (/** @type {string} */ name) =>
    value(name)
      .split("\n")
      .filter((line) => line.trim());
  const points = value("points").match(/[^\s,;]+/g) ?? [];
  if (!points.every((one) => /^\d+$/.test(one))) {
    throw new Refusal(422, { detail: "write whole numbers, as in 10 7 5 3 1", field: "points" });
  }
  return {
    name: value("name"),
    zone: value("zone"),
    venue: value("venue"),
    minutes: Number(value("minutes")),
    points: points.map(Number),
    best: Number(value("best")) || null,
    regulars: lines("regulars").map((line) => line.split(" & ")),
    substitutes: lines("substitutes"),
  };
}

/** @param {HTMLFormElement} form @param {Json} season */
function showDetails(form, season) {
  const names = (/** @type {{name: string}[]} */ players) => players.map(({ name }) => name);
  for (const name of ["name", "zone", "venue", "minutes", "best"]) {
    field(form, name).value = season[name] ?? "";
  }
  field(form, "regulars").value = season.regulars
    .map((/** @type {Json} */ team) => names(team).join(" & "))
    .join("\n");
  field(form, "substitutes").value = names(season.substitutes).join("\n");
}

/** Sends the form once at a time, and points at a refused field. @param {HTMLFormElement} form @param {() => Promise<unknown>} work */
export function onSubmit(form, work) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const send = /** @type {HTMLButtonElement} */ ($("button.primary", form));
    const problem = $(":scope > .problem", form);
    fill(problem);
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    send.disabled = true;
    try {
      await work();
    } catch (error) {
      fill(problem, why(error));
      const wrong = error instanceof Refusal && field(form, error.body.field);
      if (wrong instanceof HTMLElement) wrong.setAttribute("aria-invalid", "true");
    }
    send.disabled = false;
  };
}
