// The page on which a virtual game is played. Throws are shown one by one, in the order made.

import { api, isNewer } from "../../lib/api.js";
import { stayAwake } from "../../lib/awake.js";
import { telling, why } from "../../lib/dialogs.js";
import { $, button, fill, h } from "../../lib/dom.js";
import { keepFitted } from "../../lib/fit.js";
import { keysFor, takeKey } from "../../lib/keys.js";
import { roundName } from "../../lib/sides.js";
import { keep } from "../../lib/storage.js";
import { watch } from "../../lib/stream.js";
import { prefersStill } from "../motion.js";
import { makeBoard } from "../washers.js";
import { endPanel, openMenu } from "./menu.js";
import { dueWords, lastWords, seats, tableOf } from "./scoreboard.js";
import { invite, keepSeatForRematch, mayThrow, onlyWatches, takeSeat } from "./seat.js";
import { sendThrow } from "./sender.js";
import { makeShuffleboard } from "./shuffleboard.js";

const COUNT_MS = 2600; // how long a finished frame lies there
const READ_MS = 600; // before the computer throws; twice that when there is nothing to watch
const SLOW_MS = 2000; // a throw that takes longer is waiting for the server to compile or solve
const MOST_BEHIND = 3; // throws; any more, and they are not worth watching

const id = $("#play").dataset.game ?? "";
const cameAs = takeSeat(id);
takeKey(`game:${id}`);
const keys = () => keysFor({ game: id });

/** The newest that is known, and the one on screen. @type {Game} */
let latest;
/** @type {Game} */
let shown;
/** @type {Game[]} */
const waiting = [];
/** @type {{show(game: Game): void, play(game: Game): Promise<void>, enable(ready: boolean): void, skip?(): void}} */
let board;
let showing = false;
let sending = false;
let slow = false;
let connected = true;
let unheard = false;
let refused = "";
let gone = false;
let endPause = () => {};

/** @param {Game} game */
function accept(game) {
  if (game.status === "deleted") return lose();
  if (!game.virtual) return location.replace(`/games/${id}/pad`);
  keepSeatForRematch(game);
  if (!board) begin(game);
  else if (isNewer(game, latest)) {
    if (game.virtual.joins > (latest.virtual?.joins ?? 0)) closeInvitation();
    latest = game;
    waiting.push(game);
    if (!showing) catchUp();
  }
  draw();
}

/** @param {Game} game */
function begin(game) {
  latest = game;
  const table = tableOf(game)?.table;
  board = table
    ? makeShuffleboard($("#stage"), $("#controls"), table, (shot) => send({ shot }))
    : makeBoard($("#stage"), keys().length ? { onAim: (aim) => send({ aim }) } : {});
  board.show(game);
  arrive(game);
  $("#menu").removeAttribute("disabled");
  if (onlyWatches(game)) return;
  if (game.status === "playing") keep("last-virtual-game", id);
  if (game.virtual?.computer) return;
  // If this is lost, the host's invitation closes at the guest's first throw.
  if (cameAs === "guest") api("POST", `/api/games/${id}/join`, { keys: keys() }).catch(() => {});
  if (cameAs === "host" && !game.virtual?.joins) telling(() => invite(game))(new Event("load"));
}

function closeInvitation() {
  /** @type {HTMLDialogElement | null} */ ($("dialog:has(.qr)"))?.close();
}

async function catchUp() {
  showing = true;
  for (let game = waiting.shift(); game; game = waiting.shift()) {
    const { last, throws, computer } = /** @type {Virtual} */ (game.virtual);
    const next = throws === (shown.virtual?.throws ?? 0) + 1;
    const watched = last && next && waiting.length < MOST_BEHIND;
    draw();
    if (watched) {
      if (last.side === computer) {
        sayDue(dueWords(shown));
        await pause(prefersStill() ? 2 * READ_MS : READ_MS);
      }
      closeInvitation();
      sayDue("");
      await board.play(game);
    }
    arrive(game);
    if (!$("dialog")) $("#ending h2")?.focus(); // the controls have gone
    if (watched && tableOf(game)?.last?.clears && !game.view.winner) await pause(COUNT_MS);
    board.show(game);
  }
  showing = false;
  draw();
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((done) => {
    endPause = () => done(null);
    setTimeout(done, ms);
  });
}

/** The score and the words change only once a throw has been seen. @param {Game} game */
function arrive(game) {
  const { view } = game;
  const said = $("#said");
  if (game.virtual?.throws !== shown?.virtual?.throws) said.append(lastWords(game));
  if (said.children.length > 30) said.firstElementChild?.remove();
  said.scrollTop = said.scrollHeight;
  shown = game;
  document.title = `${view.teams.join(" vs ")} · Chalker`;
  fill($("#title"), view.title);
  fill($("#where"), `${roundName(view)} · to ${view.target}`);
  fill($("#seats"), seats(game));
  fill($("#ending"), game.status !== "playing" && endPanel(game, accept));
}

/** A screen reader would read the same words again. @param {string} words */
function sayDue(words) {
  if ($("#due").textContent !== words) fill($("#due"), words);
}

/** Who may throw now, and what is in the way. */
function draw() {
  const again = button("Try again", () => {
    refused = "";
    draw();
  });
  const offline = unheard
    ? "No connection. The throw will be sent when it is back."
    : !connected && "No connection. Trying again.";
  const wait = slow && "Working it out. A first throw takes a while.";
  const trouble = gone ? "This game was deleted." : refused || offline || wait || "";
  if (!$("#trouble").textContent?.startsWith(trouble) || !trouble)
    fill($("#trouble"), trouble && h("p", { class: "notice" }, trouble, !gone && refused && again));
  if (!board) return;

  const ready = !showing && !sending && !gone && mayThrow(shown);
  const watching = onlyWatches(shown);
  board.enable(ready);
  $("#play").className = watching ? "watching" : ready ? "ready" : "";
  if (!showing) sayDue(dueWords(shown));

  // The computer thinks while the throw before is still on its way.
  const { due: side, computer } = /** @type {Virtual} */ (latest.virtual);
  const itsTurn = latest.status === "playing" && side && side === computer;
  if (itsTurn && !watching && !waiting.length && !sending && !refused && !gone) send({});
}

/** @param {{shot?: Shot, aim?: string}} what */
async function send(what) {
  [sending, refused] = [true, ""];
  const waited = setTimeout(() => {
    slow = true;
    draw();
  }, SLOW_MS);
  draw();
  try {
    const answer = await sendThrow(latest, what, keys(), () => {
      unheard = true;
      draw();
    });
    accept(answer);
  } catch (error) {
    refused = why(error);
  }
  clearTimeout(waited);
  sending = slow = unheard = false;
  draw();
}

function lose() {
  gone = true;
  draw();
}

function skip() {
  board?.skip?.();
  endPause();
}

$("#menu").addEventListener("click", () => openMenu(() => shown, accept));
$("#stage").addEventListener("pointerdown", skip);
addEventListener("keydown", (event) => event.key === "Escape" && skip());
for (const box of [".pad-top > div", "#due"]) keepFitted($(box));
stayAwake(() => {});
watch(`/api/games/${id}/stream`, {
  event: (_, game) => accept(game),
  connected(now) {
    if (now === connected) return;
    connected = now;
    draw();
  },
  missing: lose,
});
