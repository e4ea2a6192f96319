// The TV: all boards, one board or one game. It needs nobody to touch it, and holds no key.

import { MAY_SLEEP, stayAwake } from "../lib/awake.js";
import { $, fill } from "../lib/dom.js";
import { fit } from "../lib/fit.js";
import { watchRoom } from "../lib/room.js";
import { switchTheme } from "../lib/storage.js";
import { followChances } from "./chances.js";
import { courtTile, fitTile } from "./court.js";
import { followGame } from "./follow.js";
import { eventPanels } from "./panels.js";

/** @typedef {import("../lib/room.js").Court} Court */

const MOST_TILES = 12;
const PHONE = matchMedia("(max-width: 499px), (max-height: 499px)"); // which has room for two
const PAGE_MS = 12000;
const TILE_SHAPE = 1.39; // the width over the height that a tile's text is set for

const screen = $("#screen");
const [, kind, id] = location.pathname.split("/");
/** @type {Court[]} */
let courts = [];
/** @type {Map<string, HTMLElement>} */
let tiles = new Map();
/** @type {Room["events"]} */
let events = [];
/** @type {Element[]} */
let panels = [];
let turn = 0;
/** @type {typeof import("../virtual/stage.js") | undefined} */
let stage;

/** The pages of boards take turns with the events' panels. @param {Court[]} now */
function show(now) {
  courts = now;
  const pages = Math.ceil(courts.length / (PHONE.matches ? 2 : MOST_TILES));
  const turns = pages + panels.length;
  if (turn >= turns) turn = 0;
  fill($("#page"), turns > 1 && `${turn + 1} of ${turns}`);
  const panel = panels[turn - pages];
  if (!panel) return showCourts(Math.ceil(courts.length / pages));
  staged([]);
  followChances([]);
  tiles.clear(); // their bars have gone
  screen.style.setProperty("--columns", "1");
  if (screen.firstChild === panel) return;
  fill(screen, panel);
  fit([$(".fitted", panel)], 0.35);
}

/** @param {Court[]} now @param {Room["events"]} on */
async function showRoom(now, on) {
  show(now);
  if (on === events) return;
  events = on;
  await loadPanels();
}

async function loadPanels() {
  const asked = events;
  const loaded = await eventPanels(asked);
  if (asked !== events) return; // or a slow answer could bring back a deleted event
  panels = loaded;
  show(courts);
}

/** @param {number} size how many are on a page */
function showCourts(size) {
  const shown = staged(courts.slice(turn * size, (turn + 1) * size));
  screen.style.setProperty("--columns", `${columnsFor(size || 1)}`);
  followChances(shown.flatMap(({ game }) => game ?? []));

  const before = tiles;
  const states = shown.map(({ board, game }) =>
    [board?.id, board?.name, game?.id, game?.epoch, game?.version, size, shown.length].join(),
  );
  tiles = new Map(
    states.map((state, at) => [state, before.get(state) ?? courtTile(shown[at], size === 1)]),
  );
  const idle = /** @type {HTMLTemplateElement} */ ($("#idle"));
  fill(screen, tiles.size ? [...tiles.values()] : idle.content.cloneNode(true));
  [...tiles.values()].forEach((tile, at) => {
    if (!before.has(states[at])) fitTile(tile, shown[at].game);
  });
}

/** A virtual game on its own is shown throw by throw, and its score waits for each. @param {Court[]} shown */
function staged(shown) {
  const game = shown.length === 1 && shown[0].game?.virtual ? shown[0].game : null;
  if (!game) stage?.clear();
  else if (stage) return [{ ...shown[0], game: stage.follow(game, () => show(courts)) }];
  else loadStage().catch(() => {}); // the score shows without it
  return shown;
}

async function loadStage() {
  stage = await import("../virtual/stage.js");
  show(courts);
}

/** For when the room that the words have has changed. */
function showAfresh() {
  tiles.clear();
  fill(screen);
  show(courts);
}

/** The number of columns that gives the largest text. @param {number} count */
function columnsFor(count) {
  /** @param {number} columns */
  const scale = (columns) =>
    Math.min(innerWidth / columns / TILE_SHAPE, innerHeight / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++)
    if (scale(columns) > scale(best)) best = columns;
  return best;
}

/** @param {boolean} now */
function connected(now) {
  document.body.classList.toggle("stale", !now);
  $("#connection").textContent = now ? "" : "No connection. These scores may be old.";
}

if (kind === "games") followGame(id, (game) => show([{ game }]), connected);
else if (kind === "boards")
  watchRoom((all) => show(all.filter(({ board }) => board?.id === id)), connected);
else watchRoom(showRoom, connected);

setInterval(() => {
  turn++;
  if (kind === "tv") loadPanels();
}, PAGE_MS);
new ResizeObserver(() => screen.firstChild && showAfresh()).observe(screen);

let resting = 0;
function stir() {
  document.body.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("resting"), 8000);
}
addEventListener("pointermove", stir);
stir();
stayAwake((awake) => fill($("#awake"), !awake && MAY_SLEEP));
$("#theme").addEventListener("click", switchTheme);
$("#full-screen").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
