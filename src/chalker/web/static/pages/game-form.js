// The new game form, whether a server or the phone itself is to keep the game.

import { why } from "../lib/dialogs.js";
import { $, field, fill, h } from "../lib/dom.js";
import { COLOURS, SIDES } from "../lib/sides.js";
import { keep, recall } from "../lib/storage.js";
import { houseForm } from "./house-form.js";

/**
 * @typedef {object} Keeper
 * @property {string} [memory] the name under which this browser keeps the last rules chosen
 * @property {(setup: Json) => Promise<boolean>} start resolves to whether the page is being left
 * @property {(rules: Omit<HouseRules, "id">) => Promise<{saved: HouseRules, shared: boolean}>} check
 */

export const form = /** @type {HTMLFormElement} */ ($("#new-game"));
/** @type {{rule_sets: RuleSet[], house_rules: HouseRules[], board: string | null}} */
export const setup = JSON.parse(form.dataset.setup ?? "");

/** @type {ReturnType<typeof houseForm>} */
let house;

/** @param {string} name */
const ruleSet = (name) => setup.rule_sets.find((rules) => rules.name === name);
/** @returns {HouseRules[]} */
const ownRules = () => recall("house-rules") ?? [];
const savedRules = () =>
  [...setup.house_rules, ...ownRules()].filter(({ rules }) => ruleSet(rules));

function chosen() {
  const { value } = field(form, "rules");
  const saved = savedRules().find(({ id }) => id === value);
  return { rules: /** @type {RuleSet} */ (ruleSet(saved?.rules ?? value)), saved };
}

/** @param {string | null} id */
function choose(id) {
  const known = id && (ruleSet(id) || savedRules().some((saved) => saved.id === id));
  field(form, "rules").value = known ? id : setup.rule_sets[0].name;
  const { rules, saved } = chosen();
  house = houseForm($("#house-fields"), rules, saved?.options ?? {});
  field(form, "houseName").value = saved?.name ?? "";
  $("#forget-house").hidden = !ownRules().some((own) => own.id === saved?.id);
  showForm();
}

function showForm() {
  for (const input of form.querySelectorAll(".partner")) {
    input.toggleAttribute("hidden", field(form, "size").value === "1");
  }
  const changed = Object.keys(house.changed()).length;
  fill($("#house-count"), changed > 0 && `${changed} changed`);
}

function showSaved() {
  const tiles = savedRules().map(({ id, name, rules }) =>
    h(
      "label",
      { class: "tile" },
      h("input", { type: "radio", name: "rules", value: id }),
      h("strong", {}, name),
      h("small", {}, `From ${ruleSet(rules)?.title}`),
    ),
  );
  $("#saved").hidden = !tiles.length;
  fill($("#saved .tiles"), tiles);
}

/** Shows the club's saved rules as they now are. @param {HouseRules[]} shared */
export function offerRules(shared) {
  const { value } = field(form, "rules");
  setup.house_rules = shared;
  showSaved();
  if (!ruleSet(value)) choose(value);
}

/** @param {Keeper} keeper */
async function saveHouse(keeper) {
  const name = field(form, "houseName").value;
  const { saved, shared } = await keeper.check({
    name,
    rules: chosen().rules.name,
    options: house.changed(),
  });
  if (shared) setup.house_rules = [...setup.house_rules.filter(({ id }) => id !== saved.id), saved];
  else keep("house-rules", [...ownRules().filter((own) => own.name !== saved.name), saved]);
  showSaved();
  choose(saved.id);
  fill($("#house-saved"), shared ? "Saved for everyone." : "Saved on this phone.");
  return false;
}

function forgetHouse() {
  keep(
    "house-rules",
    ownRules().filter(({ id }) => id !== chosen().saved?.id),
  );
  showSaved();
  choose(null);
}

function typedNames() {
  const places = field(form, "size").value === "2" ? [1, 2] : [1];
  return SIDES.map((side) => places.map((n) => field(form, `${side}${n}`).value.trim()));
}

/** The game that the form would start. */
export function chosenGame() {
  return {
    rules: chosen().rules.name,
    options: house.changed(),
    players: typedNames().map((team, i) =>
      team.map((name, n) => name || (n ? `${COLOURS[i]} 2` : COLOURS[i])),
    ),
    start: SIDES.map((side) => Number(field(form, `start${side}`).value)),
    first: field(form, "first").value,
  };
}

/** @param {Keeper} keeper */
async function start(keeper) {
  const typed = typedNames();
  const leaving = await keeper.start(chosenGame());
  const names = new Set([...typed.flat().filter(Boolean), ...(recall("names") ?? [])]);
  keep("names", [...names].slice(0, 60));
  keep(keeper.memory ?? "rules", field(form, "rules").value);
  showNames();
  for (const side of SIDES) field(form, `start${side}`).value = "0"; // a head start is for one game
  return leaving;
}

function showNames() {
  /** @type {string[]} */
  const names = recall("names") ?? [];
  fill(
    $("#names"),
    names.map((value) => h("option", { value })),
  );
}

/** Runs one thing at a time, and shows a refusal beside the field at fault. @param {() => Promise<boolean>} work */
function checked(work) {
  let busy = false;
  addEventListener("pageshow", () => {
    busy = false;
  });
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill($("#problem"));
    for (const wrong of form.querySelectorAll("[aria-invalid]"))
      wrong.removeAttribute("aria-invalid");
    try {
      // After a start the page is still there for a moment, and a second tap would start another.
      if (await work()) return;
    } catch (error) {
      fill($("#problem"), why(error));
      blame(/** @type {Json} */ (error).body?.field);
    }
    busy = false;
  };
}

/** @param {string} key */
function blame(key) {
  const own = { start: "startA", name: "houseName", players: "A1" }[key];
  const typed = field(form, own ?? key); // a page may add fields of its own
  const control = (!own && house.control(key)) || (typed instanceof HTMLElement && typed);
  if (!control) return;
  control.closest("details")?.setAttribute("open", "");
  control.ariaInvalid = "true";
  control.focus();
}

/** @param {Keeper} keeper */
export function openForm(keeper) {
  form.addEventListener(
    "submit",
    checked(() => start(keeper)),
  );
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "rules") choose(target.value);
    else showForm();
  });
  $("#save-house").addEventListener(
    "click",
    checked(() => saveHouse(keeper)),
  );
  $("#forget-house").addEventListener("click", forgetHouse);
  showNames();
  showSaved();
  choose(recall(keeper.memory ?? "rules"));
}
