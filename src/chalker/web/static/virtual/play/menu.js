// The table's menu, and what stands in for the controls once a game is over.

import { winnerWords } from "../../games/pad/words.js";
import { api, newId } from "../../lib/api.js";
import { confirmed, dialog, menuItem, telling } from "../../lib/dialogs.js";
import { $, button, h } from "../../lib/dom.js";
import { keysFor } from "../../lib/keys.js";
import { SIDES } from "../../lib/sides.js";
import { switchTheme } from "../../lib/storage.js";
import { tableOf } from "./scoreboard.js";
import { invite, keepSeatForRematch, seatAt, sit } from "./seat.js";

const HOW_TO_THROW = [
  "Slide the weight along the near end to choose where it starts. Push it up the table, steering left or right, and let go: the ring shows where it would stop. Come back to the near end to change your mind. A quick flick throws too.",
  "Or tap where the weight should stop, or tap a weight to knock it, and press Throw.",
  "On a keyboard, ↑ and ↓ set the power, ← and → the aim, and Shift with ← or → the release. K lines up a knock on each weight in turn. Space throws.",
  "No hand is perfect, so a throw strays a little from its line. Tap the table or press Esc to skip to the end of a throw.",
];

/** @param {string} label @param {string} href @param {object} [more] */
const link = (label, href, more) => h("a", { class: "button", href, ...more }, label);

/** @param {Game} game @param {string} kind @returns {Promise<Game>} */
function change({ id, version, epoch }, kind) {
  const body = { id: newId(), version, epoch };
  return api("POST", `/api/games/${id}/${kind}`, { body, keys: keysFor({ game: id }) });
}

/** The position as it stands, in the shot coach. @param {Game} game */
function coachLink(game) {
  const table = tableOf(game);
  if (!table?.due || table.at_once) return null;
  const i = SIDES.indexOf(table.due);
  const solo = game.view.table?.can_fail;
  const query = new URLSearchParams({
    weights: table.weights.map((one) => `${one.side}@${one.distance},${one.offset}`).join(" "),
    side: table.due,
    to_come: `${table.in_hand[i] + (solo ? 0 : table.in_hand[1 - i]) - 1}`,
    score: game.view.score.join("-"),
    level: table.levels[i],
    wax: table.wax,
    restitution: `${table.restitution}`,
    game: game.id,
  });
  return link("Ask the coach", `${$("#play").dataset.coach}&${query}`);
}

/** @param {() => Game} latest @param {(game: Game) => void} accept */
export function openMenu(latest, accept) {
  const game = latest();
  const { id } = game;
  const playing = game.status === "playing" && keysFor({ game: id }).length > 0;
  const twoPeople = playing && !game.virtual?.computer;
  const abandon = async () => {
    const detail = "It stays in the list of games with no winner, and can be taken up again.";
    if (await confirmed("Abandon this game?", detail, "Abandon"))
      accept(await change(latest(), "abandon"));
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
  const help = () =>
    dialog(
      "How to throw",
      HOW_TO_THROW.map((words) => h("p", {}, words)),
    );
  dialog(
    "Menu",
    h(
      "div",
      { class: "stack tight" },
      coachLink(game),
      playing && tableOf(game) && menuItem("How to throw", help),
      twoPeople && menuItem("Invite the other side's device", share),
      twoPeople && seatAt(id) === "A" && menuItem("Throw for both sides here", both),
      h(
        "div",
        { class: "pair" },
        link("Score card", `/games/${id}`),
        link("Show on TV", `/games/${id}/tv`),
        link("Rules", `/games/${id}/rules`),
        link("Download sheet", `/api/games/${id}/sheet`, { download: true }),
        link("New game", "/virtual"),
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
    const next = await api("POST", `/api/games/${id}/rematch`, { keys });
    keepSeatForRematch({ ...game, rematch: next.id });
    location.assign(`/games/${next.id}/table#key=${next.key}`);
  });
  const resume = telling(async () => accept(await change(game, "resume")));
  const onward = view.winner
    ? button(game.rematch ? "Go to the rematch" : "Rematch", rematch, { class: "primary big" })
    : button("Take it up again", resume, { class: "primary big" });
  return h(
    "div",
    { class: "stack tight" },
    h("h2", { tabindex: -1 }, winnerWords(view) ?? "Abandoned"),
    keys.length > 0 && onward,
    h("div", { class: "pair" }, link("New game", "/virtual"), link("Score card", `/games/${id}`)),
  );
}
