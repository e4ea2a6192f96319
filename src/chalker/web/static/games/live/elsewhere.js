// Unsent plays of games that this page is not scoring. Any page sends them, and says so if it can't.

import { counted, fill, h } from "../../lib/dom.js";
import { keysFor } from "../../lib/keys.js";
import { keptUnder, recall } from "../../lib/storage.js";
import { Outbox } from "./outbox.js";

/** @param {HTMLElement} place @param {string} [except] the game that this page scores */
export function sendOtherGames(place, except) {
  const games = keptUnder("outbox:");
  const outboxes = games
    .filter((game) => game !== except)
    .map(
      (game) =>
        new Outbox(game, () => keysFor({ game, board: recall(`outbox:${game}`)?.board }), show),
    );

  function show() {
    const notices = outboxes.map(({ game, stored }) => {
      if (!stored) return null;
      const words = `This phone has ${counted(stored.changes.length, "unsent play")} in ${stored.teams}. `;
      const link = h("a", { href: `/games/${game}/pad` }, "Open that game");
      return h("p", { class: "notice" }, words, link);
    });
    fill(place, notices);
  }

  show();
  for (const outbox of outboxes) outbox.send();
}
