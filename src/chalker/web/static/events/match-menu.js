// One match: its games, and what the organiser can do with it.

import { deadlineWords } from "../games/live/match.js";
import { api } from "../lib/api.js";
import { confirmed, dialog, menuItem } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { SIDES, scoreText } from "../lib/sides.js";
import { askResult, withPreview } from "./rulings.js";

/** @param {Json} event @param {string} number */
export async function matchMenu(event, number) {
  const path = `/api/events/${event.id}/matches/${number}`;
  const keys = keysFor();
  const match = await api("GET", path, { keys });
  const { status, names, board, held } = match;
  /** @param {string} label @param {string} route @param {object} [body] */
  const steer = (label, route, body = {}) =>
    menuItem(label, () => api("POST", `${path}/${route}`, { body, keys }));
  /** @param {string} label @param {string} route @param {object} [body] */
  const ruling = (label, route, body = {}) =>
    menuItem(label, () => withPreview(label, `${path}/${route}`, body, keys));

  const forfeit = () =>
    dialog(
      "Who forfeits?",
      SIDES.map((side, i) => ruling(`${names[i]} forfeits`, "forfeit", { by: [side] })),
      ruling("Both forfeit", "forfeit", { by: SIDES }),
    );
  const others = event.boards.filter((/** @type {Board} */ one) => one.id !== board?.id);
  const move = () =>
    dialog(
      "To which board?",
      others.map((/** @type {Board} */ one) => steer(one.name, "move", { board: one.id })),
    );

  async function callTime() {
    const detail = `The match ends on its current score${match.current ? `, ${scoreText(match.current)}` : ""}.`;
    if (await confirmed("Call time?", detail, "Call time"))
      await api("POST", `${path}/time`, { keys });
  }

  const open = !match.result && status !== "bye";
  const playable = !["waiting", "bye", "unneeded"].includes(status);
  const steering = [
    playable &&
      menuItem(
        open ? "Enter the result" : "Correct the result",
        () => askResult(path, match, keys, true),
        { class: "primary" },
      ),
    open && steer(held ? "Take it off hold" : "Hold", "hold", { held: !held }),
    ["ready", "called"].includes(status) && !held && steer("Skip for now", "skip"),
    open &&
      playable &&
      others.length > 0 &&
      menuItem(board ? "Move to another board" : "Put it on a board now", move),
    status === "playing" && menuItem("Call time", callTime),
    playable && menuItem("Forfeit", forfeit),
    (status === "playing" || (playable && !open)) && ruling("Play it again", "replay"),
    playable &&
      status !== "void" &&
      ["table", "pool"].includes(match.group) &&
      ruling("Void it", "void"),
  ];
  const published = !["sign-up", "draft"].includes(event.status);
  dialog(
    match.label ? `Match ${match.label}: ${match.title}` : match.title,
    h("p", { class: "verdict" }, names.join(" vs ")),
    h(
      "p",
      {},
      match.result
        ? `Result: ${match.result}.`
        : board
          ? `On ${board.name}.`
          : held
            ? "On hold."
            : "Not played yet.",
    ),
    h(
      "p",
      { class: "quiet" },
      [match.rules_title, match.best_of > 1 && `best of ${match.best_of}`, deadlineWords(match)]
        .filter(Boolean)
        .join(" · "),
    ),
    match.note && h("p", {}, match.note),
    h(
      "div",
      { class: "stack tight" },
      match.games.map((/** @type {Json} */ game, /** @type {number} */ n) =>
        gameLink(game, `Game ${n + 1}`, board),
      ),
      match.displaced.map((/** @type {Json} */ game) =>
        gameLink(game, "An earlier game, before a correction", null),
      ),
      keys.length > 0 && published && steering,
    ),
  );
}

/** @param {Json} game @param {string} label @param {Board | null} board */
function gameLink({ game, score }, label, board) {
  const mine = !score && keysFor({ game, board: board?.id }).length > 0;
  const words = score ? `${label}: ${scoreText(score)}` : mine ? "Open the pad" : "Watch it";
  return game && h("a", { class: "button", href: `/games/${game}${mine ? "/pad" : ""}` }, words);
}
