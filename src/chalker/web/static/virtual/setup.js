// Starting a game on screen.

import { resultCard } from "../games/results.js";
import { chosenGame, form, openForm, setup } from "../games/start/game-form.js";
import { saveHouseRules } from "../games/start/save-house.js";
import { Refusal, server } from "../lib/api.js";
import { $, field, fill } from "../lib/dom.js";
import { keepKey, keysFor } from "../lib/keys.js";
import { keep, recall } from "../lib/storage.js";
import { keepSeatForRematch } from "./play/seat.js";

const REMEMBERED = ["against", "level", "A1", "B1", "handA", "handB", "table", "wax"];

/** @param {string} name */
const value = (name) => field(form, name).value;
/** Undefined leaves it to the server. @param {string} name */
const number = (name) => (value(name) ? Number(value(name)) : undefined);
const sport = () => setup.rule_sets.find(({ name }) => name === chosenGame().rules)?.sport;

function seed() {
  const typed = value("seed").trim();
  if (/^\d{0,15}$/.test(typed)) return typed ? Number(typed) : undefined;
  const detail = "the seed must be a whole number of up to 15 digits, or left empty";
  throw new Refusal(422, { detail, field: "seed" });
}

/** @param {ReturnType<typeof chosenGame>} chosen */
function virtualGame(chosen) {
  const computer = value("against") === "computer";
  const onTable = sport() === "shuffleboard";
  /** @type {Record<string, string>} */
  const length = onTable && value("table") ? { length: value("table") } : {};
  return {
    ...chosen,
    options: { ...length, ...chosen.options },
    players: computer ? [chosen.players[0], ["Computer"]] : chosen.players,
    virtual: /** @type {Api["OnScreen"]} */ ({
      computer: computer ? "B" : null,
      levels: [value("handA"), value(computer ? "level" : "handB")],
      seed: seed(),
      ...(onTable && { wax: value("wax"), restitution: number("restitution") }),
    }),
  };
}

/** @param {ReturnType<typeof chosenGame>} chosen */
async function start(chosen) {
  const game = await server("POST /api/games", { body: virtualGame(chosen), keys: keysFor() });
  keep("virtual-setup", Object.fromEntries(REMEMBERED.map((name) => [name, value(name)])));
  keep("last-virtual-game", game.id);
  const more = new URLSearchParams();
  if (!keepKey(`game:${game.id}`, game.key)) more.set("key", game.key);
  if (value("against") === "apart") {
    more.set("side", "A");
    more.set("host", "yes");
  }
  location.assign(`/games/${game.id}/table${`${more}` && `#${more}`}`);
  return true;
}

/** Shows only what goes with the sport and the players. */
function showChoices() {
  for (const part of form.querySelectorAll("[data-for]")) {
    const wanted = part.getAttribute("data-for")?.split(" ") ?? [];
    part.toggleAttribute(
      "hidden",
      !wanted.some((one) => [sport(), value("against")].includes(one)),
    );
  }
  $("#table-size").hidden = "length" in chosenGame().options; // the house rules have set it
}

/** Offers the last game, or the latest of its rematches, if it is still on. @param {string} id */
async function offerGame(id) {
  const game = await server("GET /api/games/{game}", { path: { game: id } });
  if (game.rematch) {
    keepSeatForRematch(game);
    keep("last-virtual-game", game.rematch);
    await offerGame(game.rematch);
  } else {
    const card = resultCard(game.view, `/games/${id}/table`, ["Go on with your game"]);
    fill($("#resume"), game.status === "playing" && card);
  }
}

const before = recall("virtual-setup") ?? {};
for (const name of REMEMBERED) if (name in before) field(form, name).value = before[name];
openForm({ start, check: saveHouseRules, memory: "virtual-rules" });
form.addEventListener("change", showChoices);
addEventListener("pageshow", showChoices); // going back restores the fields, and sends no change
showChoices();
if (keysFor().length) document.querySelector("#closed")?.remove();
addEventListener("pageshow", () => {
  const last = recall("last-virtual-game");
  if (last) offerGame(last).catch(() => fill($("#resume")));
});
