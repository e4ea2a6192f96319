// The pad, against the server.

import { api, isNewer } from "../../lib/api.js";
import { stayAwake } from "../../lib/awake.js";
import { $, button, fill, h, sentence } from "../../lib/dom.js";
import { keepFitted } from "../../lib/fit.js";
import { keysFor, takeKey } from "../../lib/keys.js";
import { keep, recall } from "../../lib/storage.js";
import { watch } from "../../lib/stream.js";
import { Draft, momentAfter, playedBetween } from "../pad/draft.js";
import { mountPad } from "../pad/pad.js";
import { speak } from "../pad/speech.js";
import { openingWords, whereWords } from "../pad/words.js";
import { sendOtherGames } from "./elsewhere.js";
import { endPanel } from "./ending.js";
import { finalScoreButtons } from "./final-score.js";
import { invitation } from "./invitation.js";
import { deadlineWords, followMatch, matchWords } from "./match.js";
import { changeNow, openMenu } from "./menu.js";
import { Outbox } from "./outbox.js";
import { askAboutRefusal } from "./refused.js";
import { offlineWarning, unsentWarning } from "./unsent.js";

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
let invited = false;
/** The event's match that the game is part of. @type {Json} */
let match = null;
/** Fetched only for those who ask for it. @type {Promise<typeof import("../../odds/aim-hint.js") | null> | undefined} */
let aimHint;

const keys = () => keysFor({ game: id, board: game?.board?.id });
const outbox = new Outbox(id, keys, (answer) => (answer ? accept(answer) : show()));
const checkMatch = followMatch((latest) => {
  if (JSON.stringify(latest) === JSON.stringify(match)) return;
  match = latest;
  show();
});
const scoring = () => ({
  game: /** @type {Game} */ (game),
  keys: keys(),
  settled: !outbox.stored,
  awake,
  accept,
  redraw: show,
});

/** This phone's last change, while nothing has come after it. @returns {Change | undefined} */
function lastEntry() {
  const last = outbox.changes.at(-1);
  return last ?? (outbox.applied?.version === game?.version ? outbox.applied?.change : undefined);
}

/** Whether a change is one tap that entered several throws. @param {Change} [change] */
const isShortcut = (change) => change?.kind === "rest-missed" || change?.kind === "round";

/** @param {Game} one @returns {Moment} */
const momentOf = ({ version, epoch, view }) => ({ version, epoch, plays: view.plays });

function current() {
  const { stored } = outbox;
  return stored ? momentAfter(stored, stored.changes) : momentOf(/** @type {Game} */ (game));
}

/** The game as the scorer has had time to read it. */
function seen() {
  const unread = overtaken && !outbox.stored && performance.now() - overtaken.at < UNREAD_MS;
  return overtaken && unread ? momentOf(overtaken.game) : current();
}

/** @type {Referee} */
const referee = {
  draft: new Draft(id, current, seen),
  send(change) {
    if (!outbox.stored) {
      slow = false;
      clearTimeout(slowTimer);
      slowTimer = setTimeout(() => {
        slow = true;
        show();
      }, SLOW_MS);
    }
    if (change.kind === "undo" && isShortcut(lastEntry())) change.body = { entry: true };
    // If another phone has scored since this was begun, the server is left to refuse it.
    const began = change.began ?? seen();
    const crossed = playedBetween(began, current()) && !lastEntry();
    navigator.vibrate?.(10);
    return outbox.add(change, /** @type {Game} */ (game), crossed ? began : current());
  },
  preview: (play) => api("GET", `/api/games/${id}/preview?${new URLSearchParams({ play })}`),
};

/** @param {Game} latest @param {boolean} [streamed] */
function accept(latest, streamed = false) {
  if (latest.virtual) return location.replace(`/games/${id}/table${location.hash}`);
  if (!streamed) overtaken = null;
  missing = latest.status === "deleted" ? gone() : "";
  if (missing) checkMatch(latest);
  if (!missing && isNewer(latest, game)) {
    checkMatch(latest, game?.view.plays === latest.view.plays);
    const played = game?.epoch === latest.epoch && game.view.plays !== latest.view.plays;
    if (game && played && streamed && !outbox.stored) overtaken = { game, at: performance.now() };
    if (played && game?.version === latest.version - 1)
      speak(latest.view.calls.map((call) => call.text).join(" "));
    game = latest;
    keep("last-game", game);
    if (asking?.open) decide(); // so that the choice is made on the score as it is
  }
  if (!missing && !invited && keys().length) fetchInvitation();
  show();
}

function fetchInvitation() {
  invited = true;
  invitation(id, keys()).catch((error) => {
    invited = error.status > 0;
  });
}

function gone() {
  return game?.match ? "this match was called off the board" : "this game was deleted";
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
  fill(
    $("#title"),
    [game.board?.name, game.match?.title ?? view.title].filter(Boolean).join(" · "),
  );
  fill($("#where"), [whereWords(view), deadlineWords(match)].filter(Boolean).join(" · "));
  $("#menu").removeAttribute("disabled");

  const last = outbox.changes.at(-1);
  const waiting = Boolean(last) && (slow || refused || !connected || Boolean(outbox.trouble));
  pad ??= mountPad($("#pad"), view, referee);
  pad.show(view, {
    stale: waiting || !connected,
    warning: waiting
      ? unsentWarning(outbox, connected, decide)
      : connected
        ? undefined
        : offlineWarning(),
    undo: undoWords(waiting),
    opening: openingWords(view, tossed, awake),
    over: ended(game, waiting),
    watching: !keys().length || ["abandoned", "stopped"].includes(game.status),
  });
  const hinted = view.washers && recall("aim-hints");
  if (hinted) aimHint ??= import("../../odds/aim-hint.js").catch(() => null);
  const current = hinted && connected && !last ? game : null;
  aimHint?.then((hint) => hint?.showAims(current));
}

function decide() {
  asking?.close();
  asking = outbox.stored?.refusal ? askAboutRefusal(outbox, missing ? null : game, decide) : null;
}

function showMissing() {
  pad = null;
  $("#menu").setAttribute("disabled", "");
  fill($("#title"), game?.match?.title ?? "No game here");
  fill($("#where"));
  const [label, href] = game?.board
    ? [`Back to ${game.board.name}`, `/boards/${game.board.id}`]
    : ["Start a game", "/"];
  const again = h("a", { class: "button primary", href }, label);
  const unsent = outbox.stored?.refusal && button("See the unsent plays", decide);
  fill(
    $("#pad"),
    h(
      "div",
      { class: "over" },
      h("p", {}, match && game ? matchWords(match, game) : sentence(missing)),
      unsent,
      again,
      game ? finalScoreButtons(match, game, keys()) : [],
    ),
  );
}

/** What undo would take back, where the view's last play is not it. @param {boolean} waiting */
function undoWords(waiting) {
  const last = lastEntry();
  if (waiting) return last?.kind === "undo" ? "the play before" : `${last?.label} (unsent)`;
  return isShortcut(last) ? last?.label : undefined;
}

/** The panel is kept while it says the same, or a redraw could swallow a tap. @param {Game} shown @param {boolean} waiting */
function ended(shown, waiting) {
  const mayScore = keys().length > 0;
  const reopening = waiting && outbox.changes.some(({ kind }) => kind === "undo");
  const offTheBoard = shown.match?.number && match && !match.board && !waiting;
  const playable =
    (shown.status === "playing" && !offTheBoard) || (shown.status === "finished" && reopening);
  const words = match && matchWords(match, shown);
  const about =
    playable && mayScore
      ? ""
      : `${shown.version} ${shown.epoch} ${mayScore} ${words} ${match?.typed_from}`;
  if (about !== ending.about) {
    const resume = () => changeNow(scoring(), "resume");
    ending = { about, panel: about ? endPanel(shown, keys(), resume, match) : undefined };
  }
  return ending.panel;
}

keepFitted($(".pad-top > div"));
$("#menu").addEventListener("click", () => openMenu(scoring()));
addEventListener(
  "beforeunload",
  (event) => outbox.stored && !outbox.durable && event.preventDefault(),
);

// What was last seen shows at once, and is all there is while the Wi-Fi is down.
if (recall("last-game")?.id === id) game = recall("last-game");
if (game) checkMatch(game);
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
    missing = game?.match ? gone() : why;
    if (game) checkMatch({ ...game, status: "deleted" });
    show();
  },
});
outbox.send();
sendOtherGames($("#unsent-elsewhere"), id);
