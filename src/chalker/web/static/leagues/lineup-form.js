// Choosing a side's players for a fixture's games.

import { server } from "../lib/api.js";
import { checkLabel, h, times } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";

const SUBSTITUTE = "+";

/** One place in a line-up. @param {string} label @param {Api["IdAndName"][]} people @param {string | undefined} id */
function seat(label, people, id) {
  const name = h("input", { hidden: true, placeholder: "Name", "aria-label": `${label}: name` });
  const choice = h(
    "select",
    { "aria-label": label, onchange: show },
    h("option", { value: "" }, "Nobody"),
    people.map((one) => h("option", { value: one.id, selected: one.id === id }, one.name)),
    h("option", { value: SUBSTITUTE }, "A substitute…"),
  );
  function show() {
    name.hidden = choice.value !== SUBSTITUTE;
    if (!name.hidden) name.focus();
  }
  /** @returns {(string | {name: string})[]} */
  function read() {
    if (choice.value !== SUBSTITUTE) return choice.value ? [choice.value] : [];
    if (!name.value.trim()) throw new Error("type the substitute's name");
    return [{ name: name.value }];
  }
  return { read, element: h("div", { class: "stack tight" }, choice, name) };
}

/** @param {import("./tasks.js").Asked} asked @param {Api["FixtureDetail"]} fixture @param {number} side @param {() => unknown} then */
export function askLineup(asked, { games, teams }, side, then) {
  const everyone = [...teams[side].roster, ...games.flatMap((game) => game.players[side])];
  const people = [...new Map(everyone.map((one) => [one.id, one])).values()];
  const each = games.map((game) => {
    const seats = times(game.most, (n) =>
      seat(`Game ${game.game}, player ${n + 1}`, people, game.players[side][n]?.id),
    );
    const title = h("b", {}, `Game ${game.game} · ${game.kind}`);
    const boxes = seats.map((one) => one.element);
    const fields = h("div", { class: "seats" }, boxes);
    const element = h("fieldset", {}, title, fields);
    return { title, element, read: () => seats.flatMap((one) => one.read()) };
  });

  /** @param {(game: Api["FixtureGameView"]) => unknown} part */
  const alike = (part) => new Set(games.map((game) => JSON.stringify(part(game)))).size === 1;
  const shared = games.length > 1 && games[0].most > 1 && alike((g) => [g.fewest, g.most]);
  const checked = shared && alike((game) => game.players[side]);
  const same = h("input", { type: "checkbox", checked, onchange: show });
  function show() {
    each[0].title.hidden = same.checked;
    for (const { element } of each.slice(1)) element.hidden = same.checked;
  }
  show();

  async function send() {
    const body = { side, games: each.map((game) => (same.checked ? each[0] : game).read()) };
    await server("POST /api/leagues/{league}/fixtures/{number}/lineup", { ...asked, body });
    await then();
  }

  formDialog(
    `Line-up: ${teams[side].name}`,
    "Save the line-up",
    send,
    h("p", { class: "quiet" }, "In throwing order."),
    each.map((game) => game.element),
    shared && checkLabel(same, "The same in every game"),
  );
}
