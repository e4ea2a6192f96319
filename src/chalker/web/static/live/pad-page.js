// The pad, against the server.

import { api, isNewer } from "../lib/api.js";
import { MAY_SLEEP, stayAwake } from "../lib/awake.js";
import { telling } from "../lib/dialogs.js";
import { $, button, counted, fill, h, sentence } from "../lib/dom.js";
import { keysFor, padLink, takeKey } from "../lib/keys.js";
import { roundName, SIDES } from "../lib/sides.js";
import { keep, recall } from "../lib/storage.js";
import { watch } from "../lib/stream.js";
import { mountPad } from "../pad/pad.js";
import { speak } from "../pad/speech.js";
import { changeNow, openMenu } from "./menu.js";
import { Outbox } from "./outbox.js";
import { askAboutRefusal } from "./refused.js";

// A play counts as unsent once it has taken this long, so the pad does not flicker on good Wi-Fi.
const SLOW_MS = 500;
// Nobody has read another phone's play this soon, so a tap now is probably the same throw.
const UNREAD_MS = 800;

const id = decodeURIComponent(location.pathname.split("/")[2]);
const tossed = new URLSearchParams(location.hash.slice(1)).has("toss");
takeKey(`game:${id}`);

/** @type {Game | null} */
let game = null;
/** The game before another phone changed it, and when that was. @type {{game: Game, at: number} | null} */
let overtaken = null;
/** @type {ReturnType<typeof mountPad> | null} */
let pad = null;
/** @type {HTMLDialogElement | null} */
let asking = null;
/** @type {{about: string, panel?: HTMLElement}} */
let ending = { about: "" };
let connected = true;
let awake = true;
let slow = true;
let slowTimer = 0;
let missing = "";

const keys = () => keysFor({ game: id, board: game?.board?.id });
const outbox = new Outbox(id, keys, (answer) => (answer ? accept(answer) : show()));
const scoring = () => ({
  game: /** @type {Game} */ (game),
  keys: keys(),
  settled: !outbox.stored,
  awake,
  accept,
});

/** @type {Referee} */
const referee = {
  send(change) {
    if (!outbox.stored) {
      slow = false;
      clearTimeout(slowTimer);
      slowTimer = setTimeout(() => {
        slow = true;
        show();
      }, SLOW_MS);
    }
    const unread = overtaken && performance.now() - overtaken.at < UNREAD_MS && overtaken.game;
    outbox.add(change, unread || /** @type {Game} */ (game));
    navigator.vibrate?.(10);
  },
  preview: (play) => api("GET", `/api/games/${id}/preview?${new URLSearchParams({ play })}`),
};

/** @param {Game} latest @param {boolean} [streamed] */
function accept(latest, streamed = false) {
  if (!streamed) overtaken = null;
  missing = latest.status === "deleted" ? "this game was deleted" : "";
  if (!missing && isNewer(latest, game)) {
    const next = game?.version === latest.version - 1 && game.epoch === latest.epoch;
    if (game && next && streamed && !outbox.stored) overtaken = { game, at: performance.now() };
    if (game && next) speak(latest.view.calls.map((call) => call.text).join(" "));
    game = latest;
    keep("last-game", game);
  }
  show();
}

function show() {
  const refused = Boolean(outbox.stored?.refusal);
  if (!refused) asking?.close();
  if (refused && !asking) decide();
  if (!refused) asking = null;
  if (missing) return showMissing();
  if (!game) return fill($("#where"), connected ? "" : "Chalker cannot be reached. Trying again.");

  const { view } = game;
  document.title = `${view.teams.join(" vs ")} · Chalker`;
  fill($("#title"), game.board ? `${game.board.name} · ${view.title}` : view.title);
  fill($("#where"), `${roundName(view)} · from end ${view.end} · to ${view.target}`);
  $("#menu").removeAttribute("disabled");

  const last = outbox.changes.at(-1);
  const waiting = Boolean(last) && (slow || refused || !connected || Boolean(outbox.trouble));
  pad ??= mountPad($("#pad"), view, referee);
  pad.show(view, {
    stale: waiting || !connected,
    warning: waiting ? unsentWarning() : connected ? undefined : offlineWarning(),
    undo: waiting && last ? undoWords(last) : undefined,
    opening: openingWords(view),
    over: endPanel(game, waiting),
    watching: !keys().length || game.status === "abandoned",
  });
}

function decide() {
  asking = askAboutRefusal(outbox, missing ? null : game);
}

function showMissing() {
  pad = null;
  $("#menu").setAttribute("disabled", "");
  fill($("#title"), "No game here");
  fill($("#where"));
  const again = h("a", { class: "button primary", href: "/" }, "Start a game");
  const unsent = outbox.stored?.refusal && button("See the unsent plays", decide);
  fill($("#pad"), h("div", { class: "over" }, h("p", {}, sentence(missing)), unsent, again));
}

/** @param {import("./outbox.js").Unsent} last */
function undoWords({ kind, label, tried }) {
  if (kind === "undo") return "the play before";
  return kind === "play" || !tried ? `${label} (unsent)` : "the last throw";
}

function offlineWarning() {
  return [
    h("strong", {}, "No connection"),
    "Keep scoring. Plays wait on this phone until it is back.",
  ];
}

function unsentWarning() {
  const { changes, trouble } = outbox;
  const count = `${counted(changes.length, "play")} unsent`;
  if (outbox.stored?.refusal) return [button(`${count}: decide`, decide)];
  const title = trouble?.status === 0 || !connected ? `No connection. ${count}` : count;
  return [
    h("strong", {}, title),
    trouble && trouble.status > 0 && `${sentence(trouble.message)} `,
    !outbox.durable && "This browser cannot store them, so keep the page open. ",
    h(
      "ol",
      { "aria-label": "Unsent plays" },
      changes.map(({ label }) => h("li", {}, label)),
    ),
  ];
}

/** @param {View} view */
function openingWords(view) {
  const name = view.throwers[SIDES.indexOf(view.first)];
  const first = tossed ? `${name} won the toss, and throws first.` : `${name} throws first.`;
  const how = view.washers
    ? "Tap where each washer lands."
    : "After the frame, tap in the weights from the far end.";
  return `${first} ${how} ${awake ? "" : MAY_SLEEP.split(".")[0].concat(".")}`.trim();
}

/** What stands in for the board when there is nothing to throw. @param {Game} shown @param {boolean} waiting */
function endPanel(shown, waiting) {
  const mayScore = keys().length > 0;
  const playable =
    shown.status === "playing" ||
    (waiting && shown.status === "finished" && outbox.changes.some(({ kind }) => kind === "undo"));
  const about = playable && mayScore ? "" : `${shown.version} ${shown.epoch} ${mayScore}`;
  if (about !== ending.about)
    ending = { about, panel: about ? makeEndPanel(shown, mayScore) : undefined };
  return ending.panel;
}

/** @param {Game} shown @param {boolean} mayScore */
function makeEndPanel({ view, status, board, rematch }, mayScore) {
  const madeAt = performance.now();
  const winner = view.winner && view.teams[SIDES.indexOf(view.winner)];
  const title = winner
    ? `${winner} ${view.players[0].length > 1 ? "win" : "wins"}`
    : status === "abandoned"
      ? "Abandoned"
      : "Watching";
  const again = telling(async () => {
    if (performance.now() - madeAt < 400) return; // a tap that was meant for the board
    location.assign(padLink(await api("POST", `/api/games/${id}/rematch`, { keys: keys() })));
  });
  return h(
    "div",
    { class: "stack tight" },
    h("h2", {}, title),
    !mayScore && h("p", {}, "To keep score, scan this game's QR code or its board's."),
    mayScore && [
      status === "abandoned" &&
        button(
          "Take it up again",
          telling(() => changeNow(scoring(), "resume")),
        ),
      button(rematch ? "Go to the rematch" : "Rematch", again, { class: "primary big" }),
      h("a", { class: "button", href: board ? `/boards/${board.id}` : "/" }, "New game"),
    ],
    h("a", { class: "button", href: `/games/${id}` }, "Score card"),
  );
}

$("#menu").addEventListener("click", () => openMenu(scoring()));
addEventListener(
  "beforeunload",
  (event) => outbox.stored && !outbox.durable && event.preventDefault(),
);

// What was last seen shows at once, and is all there is while the Wi-Fi is down.
if (recall("last-game")?.id === id) game = recall("last-game");
show();
stayAwake((now) => {
  awake = now;
  show();
});
watch(`/api/games/${id}/stream`, {
  event: (_, latest) => accept(latest, true),
  connected(now) {
    if (now === connected) return;
    connected = now;
    if (now) outbox.send();
    show();
  },
  missing(why) {
    missing = why;
    show();
  },
});
outbox.send();
