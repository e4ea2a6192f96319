// The fields for a league's card: the games that make up a fixture.

import { checkLabel, fill, h, times } from "../lib/dom.js";
import { choice, grid, half, number } from "./fields.js";

/** @typedef {Api["CardGameView"]} Line */

/** @type {[string, string][]} */
const SIDES = [
  ["1-1", "Singles"],
  ["2-2", "Doubles"],
  ["3-3", "Three"],
  ["4-4", "Four"],
  ["3-4", "Three or four"],
  ["2-4", "Two to four"],
  ["1-4", "One to four"],
];
/** Whoever does not open has the hammer. @type {[Line["opens"], string, string][]} */
const OPENERS = [
  ["toss", "Whoever wins a toss", "By a toss"],
  ["home", "The home team", "The away team"],
  ["away", "The away team", "The home team"],
  ["alternate", "Home, then away, in turn", "Away, then home, in turn"],
];

/** @param {Record<string, string>} options */
const inOrder = (options) => JSON.stringify(Object.entries(options).sort());

/** @param {Api["LeagueChoices"]} choices @param {Line} line */
function lineFields(choices, line) {
  const { target = "", ...rest } = line.options;
  const offered = [...choices.rules];
  /** @param {Line["options"]} options */
  const find = (options) =>
    offered.find((one) => one.rules === line.rules && inOrder(one.options) === inOrder(options));
  const saved = find(line.options);
  if (!saved && !find(rest)) {
    const hammer = offered.some((one) => one.rules === line.rules && one.hammer);
    const title = "The league's own rules";
    offered.push({ id: "own", title, rules: line.rules, options: rest, hammer, targets: [] });
  }
  const game = choice(
    (saved ?? find(rest))?.id ?? "own",
    offered.map((one) => [one.id, one.title]),
  );
  const to = h("input", { type: "number", min: 1, max: 1000 });
  to.value = saved ? "" : target;
  const size = `${line.fewest}-${line.most}`;
  /** @type {[string, string][]} */
  const odd = SIDES.some(([one]) => one === size) ? [] : [[size, size.replace("-", " to ")]];
  const side = choice(size, [...SIDES, ...odd]);
  const opening = h("label");
  let opens = choice(line.opens, [[line.opens, ""]]);

  function fitTheGame() {
    const { hammer, targets } = offered[game.selectedIndex];
    to.placeholder = `${targets[Number(side.value !== "1-1")] ?? "As usual"}`;
    opens = choice(
      opens.value,
      OPENERS.map(([value, first, last]) => [value, hammer ? last : first]),
    );
    fill(opening, hammer ? "First hammer" : "Throws first", opens);
  }
  game.onchange = fitTheGame;
  side.onchange = fitTheGame;
  fitTheGame();

  function value() {
    const { rules, options } = offered[game.selectedIndex];
    const [fewest, most] = side.value.split("-").map(Number);
    return {
      rules: /** @type {Api["CardGameBody"]["rules"] & string} */ (rules),
      options: to.value ? { ...options, target: to.value } : options,
      fewest,
      most,
      opens: OPENERS[opens.selectedIndex][0],
    };
  }
  const fields = [half("Game", game), half("Play to", to), half("Players a side", side), opening];
  return { fields, value };
}

/** @param {Api["LeagueChoices"]} choices @param {Line[]} card @param {boolean} bestOf */
export function cardFields(choices, card, bestOf) {
  const games = number(card.length, 1, choices.most_games);
  games.name = "card";
  const played = choice(bestOf ? "best" : "all", [
    ["all", "All are played"],
    ["best", "Best of them"],
  ]);
  const differ = h("input", { type: "checkbox" });
  differ.checked = new Set(card.map((line) => JSON.stringify(line))).size > 1;
  const lines = (differ.checked ? card : card.slice(0, 1)).map((one) => lineFields(choices, one));
  const place = h("div", { class: "stack whole" });
  const shown = () => lines.slice(0, differ.checked ? games.valueAsNumber : 1);

  function show() {
    if (!games.validity.valid) return;
    while (differ.checked && lines.length < games.valueAsNumber) {
      lines.push(lineFields(choices, lines[lines.length - 1].value()));
    }
    /** @param {number} n */
    const legend = (n) => differ.checked && h("legend", { class: "label" }, `Game ${n + 1}`);
    fill(
      place,
      shown().map(({ fields }, n) => h("fieldset", {}, legend(n), grid(fields))),
    );
  }
  games.oninput = show;
  differ.onchange = show;
  show();

  function value() {
    const each = shown().map((line) => line.value());
    return {
      card: differ.checked ? each : times(games.valueAsNumber, () => each[0]),
      best_of: played.value === "best",
    };
  }
  const mixed = h(
    "div",
    { class: "whole" },
    checkLabel(differ, "The games differ from each other"),
  );
  return {
    element: grid(half("Games a fixture", games), half("Played", played), place, mixed),
    value,
  };
}
