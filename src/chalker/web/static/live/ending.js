// What stands in for the board when there is nothing to throw.

import { api } from "../lib/api.js";
import { telling } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { padLink } from "../lib/keys.js";
import { winnerWords } from "../pad/words.js";

const TITLES = { abandoned: "Abandoned", stopped: "Stopped" };

/** @param {Game} game @param {string[]} keys @param {() => Promise<void>} resume @param {string | null} standing where its match stands @param {boolean} goesOn its match has another game */
export function endPanel(
  { id, view, status, board, rematch, match },
  keys,
  resume,
  standing,
  goesOn,
) {
  const title =
    winnerWords(view) ??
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
  const label = goesOn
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
    standing && h("p", { class: "verdict" }, standing),
    !keys.length && h("p", {}, "To keep score, scan this game's QR code or its board's."),
    keys.length > 0 && status === "abandoned" && button("Take it up again", telling(resume)),
    keys.length > 0 && button(label, again, { class: "primary big" }),
    h(
      "div",
      { class: "pair" },
      match ? link("The event", `/events/${match.event}`) : link("New game", onward),
      link("Score card", `/games/${id}`),
    ),
  );
}
