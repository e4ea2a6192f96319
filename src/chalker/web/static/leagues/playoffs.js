// The secretary makes the playoffs from the table.

import { server } from "../lib/api.js";
import { confirmed, telling } from "../lib/dialogs.js";
import { $, checkLabel, fill, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";

const LEAGUE = "/api/leagues/{league}";
const path = { league: $("[data-league]").dataset.league ?? "" };
const USUAL_TOP = 4;

/** @param {string} name @param {string[][]} choices each a value and its words @param {string} [chosen] */
function menu(name, choices, chosen) {
  const options = choices.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return h("select", { name }, options);
}

/** Warns of a table that may yet change, so that sending the form is the answer. @param {number} unsettled */
function unfinished(unsettled) {
  const which = unsettled === 1 ? "1 fixture has" : `${unsettled} fixtures have`;
  const words = `${which} no result that stands. The table will be used as it is.`;
  return unsettled > 0 && h("p", { class: "notice" }, words);
}

/** A seed, with a choice of players if it has more than a side needs. @param {Api["Seed"]} seed @param {number} at @param {number} fewest */
function seedRow(seed, at, fewest) {
  const boxes = seed.roster.map(({ id, plays }) =>
    h("input", { type: "checkbox", value: id, checked: plays }),
  );
  const who =
    boxes.length > fewest
      ? h(
          "div",
          { class: "pair", role: "group", "aria-label": `Who plays for ${seed.name}` },
          boxes.map((box, nth) => checkLabel(box, seed.roster[nth].name)),
        )
      : h(
          "p",
          { class: "quiet" },
          seed.roster.map((one) => one.name).join(" & ") || "Nobody on the roster",
        );
  const title = h("b", {}, `${at + 1}. `, h("bdi", {}, seed.name));
  return {
    id: seed.id,
    element: h("li", {}, h("div", { class: "grow" }, title, who)),
    players: () => boxes.filter((box) => box.checked).map((box) => box.value),
  };
}

async function seed() {
  const { divisions } = await server(`GET ${LEAGUE}`, { path });
  const from = menu("division", [["", "All divisions"], ...divisions.map((one) => [one, one])]);
  const ask = () => server(`GET ${LEAGUE}/seeds`, { path, query: { division: from.value } });
  let offer = await ask();
  const top = h("input", { name: "top", type: "number", min: 2, required: true });
  const format = menu("format", Object.entries(offer.formats));
  const lengths = [...new Set([1, 3, 5, 7, offer.best_of])];
  const games = lengths.map((n) => [`${n}`, n === 1 ? "One game" : `Best of ${n}`]);
  const bestOf = menu("best_of", games, `${offer.best_of}`);
  const third = h("input", { type: "checkbox" });
  const forThird = checkLabel(third, "A match for third place");
  const [list, warning] = [h("ol", { class: "rows" }), h("div")];
  /** @type {ReturnType<typeof seedRow>[]} */
  let rows = [];
  const chosen = () => rows.slice(0, Number(top.value));
  const show = () => fill(list, ...chosen().map((row) => row.element));

  function offered() {
    rows = offer.seeds.map((one, at) => seedRow(one, at, offer.fewest));
    top.max = `${rows.length}`;
    top.value = `${Math.min(Number(top.value) || USUAL_TOP, rows.length)}`;
    fill(warning, unfinished(offer.unsettled));
    show();
  }

  async function make() {
    const body = {
      top: Number(top.value),
      division: from.value || null,
      format: /** @type {Api["NewPlayoffs"]["format"]} */ (format.value),
      best_of: Number(bestOf.value),
      third_place: third.checked && !forThird.hidden,
      players: Object.fromEntries(chosen().map((row) => [row.id, row.players()])),
      anyway: offer.unsettled > 0,
    };
    const event = await server(`POST ${LEAGUE}/playoffs`, { path, keys: keysFor(), body });
    location.assign(`/events/${event.id}`);
  }

  offered();
  format.onchange = () =>
    forThird.toggleAttribute("hidden", !offer.third_place.includes(format.value));
  top.oninput = show;
  from.onchange = telling(async () => {
    offer = await ask();
    offered();
  });
  formDialog(
    "Seed the playoffs",
    "Make the draw",
    make,
    h("p", {}, "This makes a tournament. Publish its draw when you are ready to play."),
    divisions.length > 1 && h("label", {}, "From", from),
    h("div", { class: "pair" }, h("label", {}, "Teams", top), h("label", {}, "A match is", bestOf)),
    h("label", {}, "Format", format),
    forThird,
    warning,
    list,
  );
}

async function places() {
  const league = await server(`GET ${LEAGUE}`, { path });
  const names = league.divisions.map((one) => [one, one]);
  const [one, other] = [0, 1].map((at) => menu("divisions", names, league.divisions[at]));
  const date = h("input", { name: "date", type: "date" });
  const time = h("input", { name: "time", type: "time", value: league.plan.times[0] });
  const venues = league.venues.map(({ name }) => [name, name]);
  const venue = menu("venue", [["", "The home team's"], ...venues]);

  async function make() {
    const body = {
      divisions: [one.value, other.value],
      date: date.value || null,
      time: time.value || null,
      venue: venue.value || null,
      anyway: league.unsettled > 0,
    };
    await server(`POST ${LEAGUE}/places`, { path, keys: keysFor(), body });
    location.reload();
  }

  formDialog(
    "Play place against place",
    "Make the playoffs",
    make,
    h("p", {}, "First plays first for the title, second plays second, and so on down."),
    names.length > 2 &&
      h(
        "div",
        { class: "pair" },
        h("label", {}, "Division", one),
        h("label", {}, "Against", other),
      ),
    h("div", { class: "pair" }, h("label", {}, "Date", date), h("label", {}, "From", time)),
    venues.length > 1 && h("label", {}, "Venue", venue),
    unfinished(league.unsettled),
  );
}

async function callOff() {
  const detail = "Its fixtures are removed. You can make them again from the table.";
  if (!(await confirmed("Call off place against place?", detail, "Call it off"))) return;
  await server(`DELETE ${LEAGUE}/places`, { path, keys: keysFor() });
  location.reload();
}

const JOBS = new Map([
  ["seed", seed],
  ["places", places],
  ["call-off", callOff],
]);

document.addEventListener(
  "click",
  telling(({ target }) => {
    const control = target instanceof Element ? target.closest("[data-playoffs]") : null;
    return JOBS.get(control?.getAttribute("data-playoffs") ?? "")?.();
  }),
);
