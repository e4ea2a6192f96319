// Starting a game: a casual one from the home page, or one on a board from its QR code.

import { api, Refusal } from "../lib/api.js";
import { dialog, menuItem, telling, why } from "../lib/dialogs.js";
import { $, button, field, fill, h } from "../lib/dom.js";
import { keysFor, padLink, takeKey } from "../lib/keys.js";
import { watchRoom } from "../lib/room.js";
import { COLOURS, SIDES } from "../lib/sides.js";
import { keep, recall } from "../lib/storage.js";
import { houseForm } from "./house-form.js";
import { gameCard } from "./results.js";

const STILL_ON_MS = 3 * 3600 * 1000; // after this, an unfinished game was probably walked away from

const LEAVING = Symbol();

const form = /** @type {HTMLFormElement} */ ($("#new-game"));
/** @type {{rule_sets: RuleSet[], house_rules: HouseRules[], board: string | null}} */
const setup = JSON.parse(form.dataset.setup ?? "");
if (setup.board) takeKey(`board:${setup.board}`);
const keys = () => keysFor({ board: setup.board });

/** @type {ReturnType<typeof houseForm>} */
let house;
/** The board's unfinished game, which a new one abandons. @type {string | undefined} */
let replaces;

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

/** The organiser saves them for everyone, and anyone else for their own phone. */
async function saveHouse() {
  const body = {
    name: field(form, "houseName").value,
    rules: chosen().rules.name,
    options: house.changed(),
  };
  const shared = keysFor().length > 0;
  /** @type {HouseRules} */
  const saved = await api("POST", `/api/house-rules${shared ? "" : "/check"}`, {
    body,
    keys: keysFor(),
  });
  if (shared) setup.house_rules = [...setup.house_rules.filter(({ id }) => id !== saved.id), saved];
  else keep("house-rules", [...ownRules().filter(({ name }) => name !== saved.name), saved]);
  showSaved();
  choose(saved.id);
  fill($("#house-saved"), shared ? "Saved for everyone." : "Saved on this phone.");
}

function forgetHouse() {
  keep(
    "house-rules",
    ownRules().filter(({ id }) => id !== chosen().saved?.id),
  );
  showSaved();
  choose(null);
}

async function start() {
  const places = field(form, "size").value === "2" ? [1, 2] : [1];
  const typed = SIDES.map((side) => places.map((n) => field(form, `${side}${n}`).value.trim()));
  const body = {
    rules: chosen().rules.name,
    options: house.changed(),
    players: typed.map((team, i) =>
      team.map((name, n) => name || (n ? `${COLOURS[i]} 2` : COLOURS[i])),
    ),
    start: SIDES.map((side) => Number(field(form, `start${side}`).value)),
    first: field(form, "first").value,
    board: setup.board,
    replaces,
  };
  const game = await api("POST", "/api/games", { body, keys: keys() });
  const names = new Set([...typed.flat().filter(Boolean), ...(recall("names") ?? [])]);
  keep("names", [...names].slice(0, 60));
  keep("rules", field(form, "rules").value);
  keep("last-game", { ...game, key: undefined });
  location.assign(padLink(game) + (body.first === "toss" ? "&toss" : ""));
  return LEAVING;
}

/** Runs one thing at a time, and shows a refusal beside the field at fault. @param {() => Promise<unknown>} work */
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
      if ((await work()) === LEAVING) return;
    } catch (error) {
      fill($("#problem"), why(error));
      if (error instanceof Refusal && error.status === 409) boardIsBusy(error.body);
      if (error instanceof Refusal) blame(error.body.field);
    }
    busy = false;
  };
}

/** @param {string} key */
function blame(key) {
  const own = { start: "startA", name: "houseName", players: "A1" }[key];
  const control = own ? field(form, own) : house.control(key);
  if (!control) return;
  control.closest("details")?.setAttribute("open", "");
  control.ariaInvalid = "true";
  control.focus();
}

/** Someone started a game on this board while the form was open. @param {Game} game */
function boardIsBusy(game) {
  const abandon = () => {
    replaces = game.id;
    form.requestSubmit();
  };
  dialog(
    "This board has a game in play",
    gameCard(game),
    h("a", { class: "button primary", href: `/games/${game.id}/pad` }, "Join that game"),
    !game.match?.number && menuItem("Abandon it, and start mine", abandon, { class: "danger" }),
  );
}

/** @param {Game} game */
function showLastGame(game) {
  const unfinished = game.status === "playing";
  const rematch = telling(async () => {
    location.assign(padLink(await api("POST", `/api/games/${game.id}/rematch`, { keys: keys() })));
  });
  replaces = unfinished ? game.id : undefined;
  $("#resume").hidden = false;
  fill(
    $("#resume"),
    gameCard(game, unfinished ? "Unfinished" : "Last game"),
    unfinished
      ? h("p", { class: "quiet" }, "Tap it to go on. Starting a new game abandons it.")
      : keys().length > 0 && !game.match && button("Rematch", rematch),
  );
}

/** @param {string} board */
async function openBoard(board) {
  if (!keys().length) fill($("#problem"), "To start a game here, scan the QR code on the board.");
  /** @type {{game: Game | null}} */
  const { game } = await api("GET", `/api/boards/${board}`).catch((error) => {
    // With the Wi-Fi down, the code still leads back to the game that this phone was scoring.
    if (error.status === 0 && recall("last-game")?.board?.id === board)
      return { game: recall("last-game") };
    throw error;
  });
  if (game) showBoardsGame(game);
  // An event may call its next match here at any moment.
  watchRoom((courts) => {
    const called = courts.find((court) => court.board?.id === board)?.game;
    if (called?.match && called.status === "playing") showBoardsGame(called);
  });
  setup.house_rules = (await api("GET", "/api/house-rules")).house_rules;
  const { value } = field(form, "rules");
  showSaved();
  if (savedRules().some(({ id }) => id === value)) choose(value);
}

/** @param {Game} game */
function showBoardsGame(game) {
  const recent = Boolean(game.match?.number) || Date.now() - game.updated < STILL_ON_MS;
  if (recent && game.status === "playing") {
    location.replace(`/games/${game.id}/pad`);
  } else if (recent || game.status === "playing") showLastGame(game);
}

function showRoom() {
  watchRoom((courts) => {
    const games = courts.flatMap(({ game }) => game ?? []);
    const none = h("p", { class: "empty" }, "Games show here while they are being played.");
    fill($("#in-play"), games.length ? games.map((game) => gameCard(game)) : none);
    const mine = games.find(
      ({ id, status }) => id === recall("last-game")?.id && status === "playing",
    );
    $("#resume").hidden = !mine;
    fill($("#resume"), mine && gameCard(mine, "Go on with your game"));
  });
}

form.addEventListener("submit", checked(start));
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "rules") choose(target.value);
  else showForm();
});
$("#save-house").addEventListener("click", checked(saveHouse));
$("#forget-house").addEventListener("click", forgetHouse);
if (keysFor().length) document.querySelector("#closed")?.remove();
fill(
  $("#names"),
  (recall("names") ?? []).map((/** @type {string} */ value) => h("option", { value })),
);
showSaved();
choose(recall("rules"));
if (setup.board) openBoard(setup.board).catch((error) => fill($("#problem"), why(error)));
else showRoom();
