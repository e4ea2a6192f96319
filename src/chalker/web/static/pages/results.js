// A game as a small card in a list.

import { h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { mark, roundName, SIDES } from "../lib/sides.js";

/** It leads to the pad for someone who can score the game. @param {Game} game @param {string} [note] */
export function gameCard({ id, view, board, status }, note = "") {
  const mine = status === "playing" && keysFor({ game: id, board: board?.id }).length > 0;
  const about = [note, board?.name, view.title, view.winner ? "Final" : roundName(view)];
  return h(
    "a",
    { class: "result", href: `/games/${id}${mine ? "/pad" : ""}` },
    SIDES.map((side, i) =>
      h(
        "span",
        { class: `team ${view.winner === side ? "won" : ""}` },
        mark(side),
        h("bdi", {}, view.teams[i]),
        view.winner === side && h("span", { class: "badge" }, "Won"),
        h("b", {}, view.score[i]),
      ),
    ),
    h("small", {}, about.filter(Boolean).join(" · ")),
  );
}
