// The table's menu, and what stands in for the controls once a game is over.

import { changeNow } from "../../games/live/outbox.js";
import { winnerWords } from "../../games/pad/words.js";
import { server } from "../../lib/api.js";
import { confirmed, dialog, menuItem, telling } from "../../lib/dialogs.js";
import { button, h, linkButton } from "../../lib/dom.js";
import { keysFor } from "../../lib/keys.js";
import { switchTheme } from "../../lib/storage.js";
import { invite, keepSeatForRematch, seatAt, sit } from "./seat.js";
import { onScreen } from "./sports.js";

/** @param {() => Game} latest @param {(game: Game) => void} accept */
export function openMenu(latest, accept) {
  const game = latest();
  const { id } = game;
  const playing = game.status === "playing" && keysFor({ game: id }).length > 0;
  const twoPeople = playing && !game.virtual?.computer;
  const abandon = async () => {
    const detail = "It stays in the list of games with no winner, and can be taken up again.";
    if (await confirmed("Abandon this game?", detail, "Abandon"))
      accept(await changeNow(latest(), "abandon", keysFor({ game: id })));
  };
  const share = () => invite(game).then(() => accept(game));
  const both = async () => {
    const guest = game.view.teams[1];
    const detail = `This device will throw for ${guest} as well. Use it if theirs has left the game.`;
    if (game.virtual?.joins && !(await confirmed(`Throw for ${guest}?`, detail, "Throw for both")))
      return;
    sit(id, "both");
    accept(game);
  };
  dialog(
    "Menu",
    h(
      "div",
      { class: "stack tight" },
      onScreen(game).menu(game, playing),
      twoPeople && menuItem("Invite the other side's device", share),
      twoPeople && seatAt(id) === "A" && menuItem("Throw for both sides here", both),
      h(
        "div",
        { class: "pair" },
        linkButton("Score card", `/games/${id}`),
        linkButton("Show on TV", `/games/${id}/tv`),
        linkButton("Rules", `/games/${id}/rules`),
        linkButton("Download sheet", `/api/games/${id}/sheet`, { download: true }),
        linkButton("New game", "/virtual"),
        menuItem("Light or dark", switchTheme),
      ),
      playing && menuItem("Abandon the game", abandon),
    ),
  );
}

/** @param {Game} game @param {(game: Game) => void} accept */
export function endPanel(game, accept) {
  const { id, view } = game;
  const keys = keysFor({ game: id });
  const rematch = telling(async () => {
    const next = await server("POST /api/games/{game}/rematch", { path: { game: id }, keys });
    keepSeatForRematch({ ...game, rematch: next.id });
    location.assign(`/games/${next.id}/table#key=${next.key}`);
  });
  const resume = telling(async () => accept(await changeNow(game, "resume", keys)));
  const onward = view.winner
    ? button(game.rematch ? "Go to the rematch" : "Rematch", rematch, { class: "primary big" })
    : button("Take it up again", resume, { class: "primary big" });
  return h(
    "div",
    { class: "stack tight" },
    h("h2", { tabindex: -1 }, winnerWords(view) ?? "Abandoned"),
    keys.length > 0 && onward,
    h(
      "div",
      { class: "pair" },
      linkButton("New game", "/virtual"),
      linkButton("Score card", `/games/${id}`),
    ),
  );
}
