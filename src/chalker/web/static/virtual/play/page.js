// The page on which a virtual game is played. Throws are shown one by one, in the order made.

import { isNewer, server } from "../../lib/api.js";
import { stayAwake } from "../../lib/awake.js";
import { telling, why } from "../../lib/dialogs.js";
import { $, button, fill, h } from "../../lib/dom.js";
import { keepFitted } from "../../lib/fit.js";
import { keysFor, takeKey } from "../../lib/keys.js";
import { goalWords, roundName } from "../../lib/sides.js";
import { keep } from "../../lib/storage.js";
import { watch } from "../../lib/stream.js";
import { prefersStill } from "../motion.js";
import { endPanel, openMenu } from "./menu.js";
import { dueWords, lastWords, seats } from "./scoreboard.js";
import { invite, keepSeatForRematch, mayThrow, onlyWatches, takeSeat } from "./seat.js";
import { sendThrow } from "./sender.js";
import { onScreen } from "./sports.js";

const COUNT_MS = 2600; // how long a finished frame lies there
const READ_MS = 600; // before the computer throws; twice that when there is nothing to watch
const SLOW_MS = 2000; // a throw that takes longer is waiting for the server to compile or solve
const MOST_BEHIND = 3; // throws; any more, and they are not worth watching

const id = $("#play").dataset.game ?? "";
const cameAs = takeSeat(id);
takeKey(`game:${id}`);
const keys = () => keysFor({ game: id });

const state = {
  // These come with the first word of the game: the newest that is known, and the one on screen.
  .../** @type {{latest: Game, shown: Game, board: PlayingBoard}} */ ({}),
  waiting: /** @type {Game[]} */ ([]),
  showing: false,
  sending: false,
  slow: false,
  connected: true,
  unheard: "",
  gone: false,
  refused: "",
  told: "", // the trouble that is on screen
  endPause: () => {},
};

/** @param {Partial<typeof state>} change */
function update(change) {
  Object.assign(state, change);
  draw();
}

/** @param {Streamed} game */
function accept(game) {
  if (game.status === "deleted") return update({ gone: true });
  if (!game.virtual) return location.replace(`/games/${id}/pad`);
  keepSeatForRematch(game);
  if (!state.board) begin(game);
  else if (isNewer(game, state.latest)) {
    if (game.virtual.joins > (state.latest.virtual?.joins ?? 0)) closeInvitation();
    state.latest = game;
    state.waiting.push(game);
    if (!state.showing) catchUp();
  }
  draw();
}

/** @param {Game} game */
function begin(game) {
  state.latest = game;
  state.board = onScreen(game).board(game, keys().length ? send : null);
  state.board.show(game);
  arrive(game);
  $("#menu").removeAttribute("disabled");
  if (onlyWatches(game)) return;
  if (game.status === "playing") keep("last-virtual-game", id);
  if (game.virtual?.computer) return;
  // If this is lost, the host's invitation closes at the guest's first throw.
  if (cameAs === "guest")
    server("POST /api/games/{game}/join", { path: { game: id }, keys: keys() }).catch(() => {});
  if (cameAs === "host" && !game.virtual?.joins) telling(() => invite(game))(new Event("load"));
}

function closeInvitation() {
  /** @type {HTMLDialogElement | null} */ ($("dialog:has(.qr)"))?.close();
}

async function catchUp() {
  state.showing = true;
  for (let game = state.waiting.shift(); game; game = state.waiting.shift()) {
    const { last, throws, computer } = /** @type {NonNullable<Game["virtual"]>} */ (game.virtual);
    const next = throws === (state.shown.virtual?.throws ?? 0) + 1;
    const watched = last && next && state.waiting.length < MOST_BEHIND;
    draw();
    if (watched) {
      if (last.side === computer) {
        sayDue(dueWords(state.shown));
        await pause(prefersStill() ? 2 * READ_MS : READ_MS);
      }
      closeInvitation();
      sayDue("");
      await state.board.play(game);
    }
    arrive(game);
    if (!$("dialog")) $("#ending h2")?.focus(); // the controls have gone
    if (watched && onScreen(game).clears(game) && !game.view.winner) await pause(COUNT_MS);
    state.board.show(game);
  }
  update({ showing: false });
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((done) => {
    state.endPause = () => done(null);
    setTimeout(done, ms);
  });
}

/** The score and the words change only once a throw has been seen. @param {Game} game */
function arrive(game) {
  const { view } = game;
  const said = $("#said");
  if (game.virtual?.throws !== state.shown?.virtual?.throws) said.append(lastWords(game));
  if (said.children.length > 30) said.firstElementChild?.remove();
  said.scrollTop = said.scrollHeight;
  state.shown = game;
  document.title = `${view.teams.join(" vs ")} · Chalker`;
  fill($("#title"), view.title);
  fill($("#where"), `${roundName(view)} · ${goalWords(view)}`);
  fill($("#seats"), seats(game));
  fill($("#ending"), game.status !== "playing" && endPanel(game, accept));
}

/** A screen reader would read the same words again. @param {string} words */
function sayDue(words) {
  if ($("#due").textContent !== words) fill($("#due"), words);
}

/** @param {typeof state} now */
function troubleWords({ gone, refused, unheard, connected, slow }) {
  if (gone) return "This game was deleted.";
  if (refused) return refused;
  if (unheard) return unheard;
  if (!connected) return "No connection. Trying again.";
  return slow ? "Working it out. A first throw takes a while." : "";
}

/** Who may throw now, and what is in the way. */
function draw() {
  const again = button("Try again", () => update({ refused: "" }));
  const trouble = troubleWords(state);
  if (trouble !== state.told)
    fill(
      $("#trouble"),
      trouble && h("p", { class: "notice" }, trouble, !state.gone && state.refused && again),
    );
  state.told = trouble;
  if (!state.board) return;

  const ready = !state.showing && !state.sending && !state.gone && mayThrow(state.shown);
  const watching = onlyWatches(state.shown);
  state.board.enable(ready);
  $("#play").className = watching ? "watching" : ready ? "ready" : "";
  if (!state.showing) sayDue(dueWords(state.shown));

  // The computer thinks while the throw before is still on its way.
  const { latest, waiting, sending, refused, gone } = state;
  const due = latest.status === "playing" && latest.virtual?.due;
  const itsTurn = due && due === latest.virtual?.computer;
  if (itsTurn && !watching && !waiting.length && !sending && !refused && !gone) send({});
}

/** @param {Meant} what */
async function send(what) {
  const waited = setTimeout(() => update({ slow: true }), SLOW_MS);
  update({ sending: true, refused: "" });
  try {
    accept(await sendThrow(state.latest, what, keys(), (unheard) => update({ unheard })));
  } catch (error) {
    state.refused = why(error);
  }
  clearTimeout(waited);
  update({ sending: false, slow: false, unheard: "" });
}

function skip() {
  state.board?.skip?.();
  state.endPause();
}

$("#menu").addEventListener("click", () => openMenu(() => state.shown, accept));
$("#stage").addEventListener("pointerdown", skip);
addEventListener("keydown", (event) => event.key === "Escape" && skip());
for (const box of [".pad-top > div", "#due"]) keepFitted($(box));
stayAwake(() => {});
watch(`/api/games/${id}/stream`, {
  game: accept,
  connected(connected) {
    if (connected !== state.connected) update({ connected });
  },
  missing: () => update({ gone: true }),
});
