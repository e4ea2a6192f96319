// The new game form, whether a server or the phone itself is to keep the game.

import { Refusal } from "../../lib/api.js";
import { why } from "../../lib/dialogs.js";
import { $, $form, field, fill, suggest } from "../../lib/dom.js";
import { nameKey } from "../../lib/names.js";
import { COLOURS, SIDES, scoreText, UNNAMED } from "../../lib/sides.js";
import { keep, recall, whenKept } from "../../lib/storage.js";
import { cameBack, keepDraft, restoreDraft } from "./draft.js";
import { guideEnter } from "./enter-key.js";
import { RulesChoice } from "./rules-choice.js";

/**
 * @typedef {object} Keeper
 * @property {"virtual-rules"} [memory] the name under which this browser keeps the last rules chosen
 * @property {(chosen: ReturnType<typeof chosenGame> & {rules_name?: string}) => Promise<boolean>} start resolves to whether the page is being left
 * @property {(rules: NamedRules, ruleSets: RuleSet[]) => Promise<{saved: HouseRules, shared: boolean} | null>} check null if they are not to be saved after all
 */

export const form = $form("#new-game");
/** @type {Api["FormSetup"]} */
export const setup = JSON.parse(form.dataset.setup ?? "");
const rules = new RulesChoice(form, setup);

let busy = false;

function showForm() {
  for (const input of form.querySelectorAll(".partner")) {
    input.toggleAttribute("hidden", field(form, "size").value === "1");
  }
  const scores = startScores();
  fill($("#start-words"), scores.some(Boolean) && scoreText(scores));
  rules.showChanges();
}

/** Shows the club's saved rules as they now are. @param {HouseRules[]} shared */
export function offerRules(shared) {
  if (JSON.stringify(shared) === JSON.stringify(setup.house_rules)) return;
  setup.house_rules = shared;
  rules.redraw();
}

function nameFields() {
  const places = field(form, "size").value === "2" ? [1, 2] : [1];
  return SIDES.map((side) => places.map((n) => field(form, `${side}${n}`)));
}

/** @returns {Pair<number>} */
function startScores() {
  return [Number(field(form, "startA").value), Number(field(form, "startB").value)];
}

/** The game that the form would start. */
export function chosenGame() {
  return {
    ...rules.chosen,
    players: nameFields().map((team, i) =>
      team.map(({ value }, n) => value.trim() || UNNAMED[i][n]),
    ),
    start: startScores(),
    first: field(form, "first").value,
  };
}

function checkNames() {
  for (const [i, team] of nameFields().entries()) {
    const blank = team.find((one) => one.value && !one.value.trim() && !one.closest("[hidden]"));
    if (!blank) continue;
    const whose =
      blank === team[0] ? `${COLOURS[i]}'s name` : `the name of ${COLOURS[i]}'s partner`;
    const detail = `${whose} is only spaces; type a name, or leave it empty`;
    throw new Refusal(422, { detail, field: blank.name });
  }
}

/** @param {Keeper} keeper */
async function start(keeper) {
  checkNames();
  if (rules.toBeSaved) await rules.save(keeper.check);
  if (rules.toBeSaved)
    throw new Error("the house rules were not saved; change or clear their name");
  const typed = nameFields().flatMap((team) => team.map(({ value }) => value.trim()));
  const leaving = await keeper.start({ ...chosenGame(), rules_name: rules.name });
  const names = [...typed.filter(Boolean), ...(recall("names") ?? [])];
  const keys = names.map(nameKey);
  keep("names", names.filter((_, at) => keys.indexOf(keys[at]) === at).slice(0, 60));
  keep(keeper.memory ?? "rules", rules.tile);
  showNames();
  for (const side of SIDES) {
    const score = field(form, `start${side}`);
    score.value = score.defaultValue; // a head start is for one game
  }
  showForm();
  return leaving;
}

const showNames = () => suggest($("#names"), recall("names") ?? []);

/** Runs one thing at a time, and shows a refusal beside the field at fault. @param {() => Promise<unknown>} work true if the page is being left */
function checked(work) {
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
      if (error instanceof Refusal && error.body.field) blame(error.body.field);
    }
    busy = false;
  };
}

/** @param {string} key */
function blame(key) {
  const [a, b] = startScores().map(Math.abs);
  const own = { start: b > a ? "startB" : "startA", name: "houseName", players: "A1" }[key];
  const typed = field(form, own ?? key); // a page may add fields of its own
  const control = (!own && rules.control(key)) || (typed instanceof HTMLElement && typed);
  if (!control) return;
  unfold(control);
  control.ariaInvalid = "true";
  control.focus();
}

/** @param {EventTarget | null} control */
function unfold(control) {
  if (control instanceof Element) control.closest("details")?.setAttribute("open", "");
}

/** @param {Keeper} keeper */
function listen(keeper) {
  const save = checked(() => rules.save(keeper.check));
  form.addEventListener(
    "submit",
    checked(() => start(keeper)),
  );
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "rules") rules.pick(target.value);
    showForm();
  });
  form.addEventListener("input", showForm);
  form.addEventListener("toggle", showForm, true); // a suggested handicap is typed by nobody
  // The browser cannot point at a bad number in a fold that is shut, and would say nothing.
  form.addEventListener("invalid", ({ target }) => unfold(target), true);
  $("#save-house").onclick = save;
  $("#forget-house").onclick = checked(() => rules.forget());
  $("#house-reset button").onclick = () => rules.reset();
  guideEnter(form, field(form, "houseName"), save);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) {
      busy = false;
      rules.redraw();
    }
    showForm();
  });
  whenKept("house-rules", () => rules.redraw());
}

/** @param {Keeper} keeper */
export function openForm(keeper) {
  listen(keeper);
  showNames();
  const draft = restoreDraft(form);
  if (draft && cameBack) setup.house_rules = draft.shared;
  if (draft) rules.redraw(draft.rules);
  else rules.choose(recall(keeper.memory ?? "rules"));
  showForm();
  keepDraft(form, () => ({ rules: rules.draft, shared: setup.house_rules }));
}
