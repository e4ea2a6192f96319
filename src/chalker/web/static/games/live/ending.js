// What stands in for the board when there is nothing to throw.

import { api } from "../../lib/api.js";
import { telling } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { padLink } from "../../lib/keys.js";
import { winnerWords } from "../pad/words.js";
import { finalScoreButtons } from "./final-score.js";
import { goesOn, matchWords } from "./match.js";

const TITLES = { abandoned: "Abandoned", stopped: "Stopped" };

/** @param {Game} game @param {string[]} keys @param {() => Promise<void>} resume @param {Json} itsMatch */
export function endPanel(game, keys, resume, itsMatch) {
  const { id, view, status, board, rematch, match } = game;
  const title =
    winnerWords(view) ??
    (itsMatch?.typed_from === id ? "Final score entered" : null) ??
    TITLES[/** @type {"stopped"} */ (status)] ??
    (keys.length ? "Please wait" : "Watching");
  const onward = board ? `/boards/${board.id}` : "/";
  const again = telling(async () => {
    const next = api("POST", `/api/games/${id}/rematch`, { keys }).then(padLink);
    // When a match has no further game, its board has the next match.
    location.assign(await (match ? next.catch(() => onward) : next));
  });
  /** @param {string} label @param {string} href */
  const link = (label, href) => h("a", { class: "button", href }, label);
  const label = goesOn(itsMatch, game)
    ? "Start the next game"
    : match
      ? "Next on this board"
      : rematch
        ? "Go to the rematch"
        : "Rematch";
  return h(
    "div",
    { class: "stack tight" },
    h("h2", {}, title),
    itsMatch && h("p", { class: "verdict" }, matchWords(itsMatch, game)),
    !keys.length && h("p", {}, howToJoin(game)),
    keys.length > 0 && status === "abandoned" && button("Take it up again", telling(resume)),
    keys.length > 0 && button(label, again, { class: "primary big" }),
    finalScoreButtons(itsMatch, game, keys),
    h(
      "div",
      { class: "pair" },
      match && !itsMatch?.gone
        ? link("The event", `/events/${match.event}`)
        : link("New game", onward),
      link("Score card", `/games/${id}`),
    ),
  );
}

/** @param {Game} game */
function howToJoin({ board }) {
  const card = board ? `scan the QR card on ${board.name}, or ` : "";
  return `To keep score, ${card}ask the scorer to tap Menu and then Score from another phone, and scan the code that it shows.`;
}
