// The organiser's desk: boards, who can play, house rules, sheets.

import { api, Refusal } from "../lib/api.js";
import { confirmed, dialog, showCode, telling, why } from "../lib/dialogs.js";
import { $, button, field, fill, h } from "../lib/dom.js";
import { keepKey, keysFor, takeKey } from "../lib/keys.js";
import { scoreText } from "../lib/sides.js";
import { exportSheets, importSheets } from "./sheets.js";
import { showWarnings } from "./warnings.js";

takeKey("organiser");
const signIn = /** @type {HTMLFormElement} */ ($("#sign-in"));
const addBoard = /** @type {HTMLFormElement} */ ($("#add-board"));
const casual = /** @type {HTMLInputElement} */ ($("#casual"));

/** @param {string} method @param {string} path @param {unknown} [body] */
const call = (method, path, body) => api(method, path, { body, keys: keysFor() });

/** A handler that redraws the desk after its work, and takes no tap until then. @param {() => Promise<unknown>} work */
function action(work) {
  let busy = false;
  return telling(async () => {
    if (busy) return;
    busy = true;
    try {
      await work();
    } finally {
      await open();
      busy = false;
    }
  });
}

let redraws = 0;
let unsaved = 0; // taps on the casual games box that the server has yet to answer
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

async function open() {
  const mine = ++redraws;
  try {
    const club = keysFor().length ? await call("GET", "/api/organiser") : null;
    if (mine !== redraws) return;
    if (club && !unsaved) casual.checked = club.casual_games;
    signIn.hidden = Boolean(club);
    $("#desk").hidden = !club;
    if (club) await showDesk(club);
  } catch (error) {
    const wrong = error instanceof Refusal && error.status === 403;
    if (wrong) keepKey("organiser", null);
    signIn.hidden = false;
    $("#desk").hidden = true;
    fill($(".problem", signIn), wrong ? "That is not the organiser's key." : why(error));
  }
}

/** @param {Json} club */
async function showDesk(club) {
  const paths = ["/api/boards", "/api/house-rules", "/api/games?status=deleted"];
  const [{ boards }, { house_rules }, { games }] = await Promise.all(
    paths.map((path) => call("GET", path)),
  );
  showWarnings(club);
  $("#to-phone").onclick = () =>
    showCode(
      "Be organiser on a phone",
      "Whoever scans this can do everything. Keep it off the TV.",
      club.link,
    );
  fill(
    $("#backup"),
    "A backup is made each day. ",
    club.last_backup && `The latest is ${club.last_backup}`,
  );
  fill($("#boards"), boards.map(boardRow));
  $("#with-boards").hidden = !boards.length;
  field(addBoard, "name").defaultValue = freeName(boards);
  fill($("#house-rules"), house_rules.map(rulesRow));
  $("#deleted-games").hidden = !games.length;
  fill($("#deleted"), games.map(deletedRow));
}

/** @param {Board[]} boards */
function freeName(boards) {
  let number = boards.length + 1;
  while (boards.some(({ name }) => name.toLowerCase() === `board ${number}`)) number++;
  return `Board ${number}`;
}

/** @param {Board} board */
function boardRow(board) {
  return h(
    "li",
    {},
    h("span", { class: "grow" }, h("strong", {}, board.name), " ", h("small", {}, board.sport)),
    h(
      "a",
      { class: "button", href: `/boards/${board.id}`, "aria-label": `Open ${board.name}` },
      "Open",
    ),
    h(
      "a",
      { class: "button", href: `/boards/${board.id}/tv`, "aria-label": `TV for ${board.name}` },
      "TV",
    ),
    button(
      "Edit",
      action(() => editBoard(board.id)),
      { "aria-label": `Edit ${board.name}` },
    ),
  );
}

/** Opens the board as it is now, and saves only what is then changed. @param {string} id */
async function editBoard(id) {
  const path = `/api/boards/${id}`;
  const board = await call("GET", path);
  const form = /** @type {HTMLFormElement} */ (addBoard.cloneNode(true));
  form.removeAttribute("id");
  field(form, "name").value = board.name;
  field(form, "sport").value = board.sport ?? "";
  fill($("button", form), "Save");
  form.onsubmit = action(async () => {
    const changes = Object.entries(boardFrom(form)).filter(([key, value]) => value !== board[key]);
    await call("PATCH", path, Object.fromEntries(changes));
    box.close();
  });
  /** @param {string} label @param {(game: Game | null) => string} detail @param {string} method @param {string} where */
  const risky = (label, detail, method, where) => {
    const work = async () => {
      const { game } = await call("GET", path);
      if (await confirmed(`${label}?`, detail(game?.status === "playing" ? game : null), label))
        await call(method, where).then(() => box.close());
    };
    return button(label, action(work), { class: "danger" });
  };
  const box = dialog(
    board.name,
    form,
    risky("Replace its key", newKeyWords, "POST", `${path}/key`),
    risky("Remove the board", removalWords, "DELETE", path),
  );
}

/** @param {Game | null} inPlay */
function newKeyWords(inPlay) {
  const scorers = inPlay
    ? ` Whoever is scoring ${inPlay.view.teams.join(" vs ")} must scan the new card to go on.`
    : "";
  return `Its QR card stops working, and you print a new one.${scorers}`;
}

/** @param {Game | null} inPlay */
function removalWords(inPlay) {
  const always = "Its QR card stops working for good. Its games are kept.";
  if (!inPlay) return always;
  const then = inPlay.match?.number
    ? "That match will wait for another board."
    : "A phone that scanned the card can no longer score that game.";
  return `${inPlay.view.teams.join(" vs ")} is in play on it. ${then} ${always}`;
}

/** @param {HTMLFormElement} form */
function boardFrom(form) {
  return { name: field(form, "name").value, sport: field(form, "sport").value || null };
}

/** @param {HouseRules} rules */
function rulesRow({ id, name }) {
  const remove = action(async () => {
    const detail =
      "They leave everyone's new game form and the Rules page, for good. Games that were played by them keep their rules and scores.";
    if (await confirmed(`Remove ${name}?`, detail, "Remove"))
      await call("DELETE", `/api/house-rules/${id}`);
  });
  const link = h("a", { class: "grow", href: `/rules/${id}` }, name);
  return h("li", {}, link, button("Remove", remove, { "aria-label": `Remove ${name}` }));
}

/** @param {{id: string, teams: Pair<string>, score: Pair<number>}} game */
function deletedRow({ id, teams, score }) {
  const back = action(() => call("POST", `/api/games/${id}/undelete`));
  const words = `${teams.join(" vs ")}, ${scoreText(score)}`;
  return h("li", {}, h("span", { class: "grow" }, words), button("Bring back", back));
}

signIn.onsubmit = action(async () =>
  keepKey(
    "organiser",
    field(signIn, "key")
      .value.trim()
      .replace(/.*#key=/, ""),
  ),
);
addBoard.onsubmit = action(async () => {
  const sent = boardFrom(addBoard);
  await call("POST", "/api/boards", sent);
  const { name, sport } = boardFrom(addBoard);
  if (name !== sent.name) return; // the next one is being typed
  addBoard.reset();
  field(addBoard, "sport").value = sport ?? "";
});
casual.onchange = telling(() => {
  const save = () => call("PATCH", "/api/organiser", { casual_games: casual.checked });
  unsaved++;
  saving = saving.then(save, save).finally(() => unsaved--); // in turn, so that the last tap stands
  return saving.finally(open);
});
$("#import").onchange = telling(importSheets);
$("#export").onclick = telling(exportSheets);
$("#sign-out").onclick = action(async () => keepKey("organiser", null));
addEventListener("pageshow", (event) => event.persisted && open());
open();
