// An event's settings as form fields.

import { button, fill, h } from "../lib/dom.js";

const TEAMS = {
  singles: "Singles",
  fixed: "Fixed teams",
  blind: "Blind draw, at random",
  balanced: "Blind draw, balanced by rating",
};
const BEST_OF = { 1: "One game", 3: "Best of 3", 5: "Best of 5", 7: "Best of 7" };

/** @param {string} label @param {Record<string, string>} options @param {unknown} value */
function choice(label, options, value) {
  const each = Object.entries(options).map(([key, text]) =>
    h("option", { value: key, selected: key === `${value}` }, text),
  );
  each.sort((a, b) => Number(!b.value) - Number(!a.value)); // an object lists its number keys first
  const input = h("select", {}, each);
  return { input, element: h("label", {}, label, input) };
}

/** @param {string} label @param {number | null | undefined} value @param {string} placeholder */
function number(label, value, placeholder) {
  const input = h("input", { type: "number", min: 1, inputmode: "numeric", value, placeholder });
  return { element: h("label", {}, label, input), value: () => Number(input.value) || null };
}

/** A list that is put in order with buttons. @param {[string, string][]} items ids and labels */
export function ordering(items) {
  const element = h("ol", { class: "rows ordering" });
  /** @param {number} from @param {number} to */
  function move(from, to) {
    items.splice(to, 0, ...items.splice(from, 1));
    draw();
    const kind = to === 0 || (to > from && to < items.length - 1) ? ".down" : ".up";
    /** @type {HTMLElement} */ (element.children[to].querySelector(kind)).focus();
  }
  function draw() {
    const rows = items.map(([, label], at) =>
      h(
        "li",
        {},
        h("span", { class: "grow" }, `${at + 1}. ${label}`),
        items.length > 6 &&
          button("⤒", () => move(at, 0), {
            class: "icon up",
            "aria-label": `Move ${label} to the top`,
          }),
        button("↑", () => move(at, at - 1), { class: "icon up", "aria-label": `Move ${label} up` }),
        button("↓", () => move(at, at + 1), {
          class: "icon down",
          "aria-label": `Move ${label} down`,
        }),
      ),
    );
    fill(element, rows);
  }
  draw();
  return { element, value: () => items.map(([id]) => id) };
}

/** @param {Json} one @param {Json} other */
function sameRules(one, other) {
  return (
    one?.rules === other?.rules && JSON.stringify(one?.options) === JSON.stringify(other?.options)
  );
}

/** A later stage shows only what differs from the one `before` it. @param {string} name @param {Json[]} offered @param {Json} [stage] @param {Json} [before] */
function stageFields(name, offered, stage, before) {
  // Rules that were set through the API, or saved and since removed, stay on offer.
  const known = !stage || offered.some((one) => sameRules(one, stage));
  const rules = known ? offered : [...offered, { ...stage, id: "set", title: "As they are set" }];
  const current =
    name && sameRules(stage, before) ? "" : rules.find((one) => sameRules(one, stage))?.id;
  /** @param {string} part */
  const own = (part) => (name && stage?.[part] === before?.[part] ? null : stage?.[part]);
  /** @param {string} label */
  const called = (label) => (name ? `${name}: ${label.toLowerCase()}` : label);
  /** @type {Record<string, string>} */
  const inherit = name ? { "": "As before" } : {};
  const titles = Object.fromEntries(rules.map((one) => [one.id, one.title]));
  const longer = stage?.best_of > 7 ? { [stage.best_of]: `Best of ${stage.best_of}` } : {};
  const game = choice(called("Game"), { ...inherit, ...titles }, current);
  const bestOf = choice(
    called("A match is"),
    { ...inherit, ...BEST_OF, ...longer },
    own("best_of"),
  );
  const limit = number(
    called("Minutes allowed"),
    own("time_limit"),
    name ? "As before" : "No limit",
  );
  const pair = h("div", { class: "pair" }, bestOf.element, limit.element);
  return {
    element: h("div", { class: "stack" }, game.element, pair),
    /** @param {Json} [follows] the stage before, as the form now has it */
    value(follows) {
      const chosen = rules.find((one) => one.id === game.input.value);
      if (!chosen && !bestOf.input.value && !limit.value()) return null;
      const { rules: named, options } = chosen ?? follows;
      const best_of = Number(bestOf.input.value) || follows.best_of;
      return {
        rules: named,
        options,
        best_of,
        time_limit: limit.value() ?? follows?.time_limit ?? null,
      };
    },
  };
}

/**
 * @param {Json} choices from `settings_choices` on the server
 * @param {Json} [given] the settings as they are
 * @param {boolean} [drawn] the draw is published, so its shape is fixed
 */
export function settingsFields(choices, given = {}, drawn = false) {
  const picks = {
    format: choice("Format", choices.formats, given.format ?? "single"),
    teams: choice("Teams", TEAMS, given.teams),
    odd: choice(
      "A player left over",
      { alone: "Throws both ends", waits: "Waits for a partner" },
      given.odd,
    ),
    legs: choice("Everyone meets", { 1: "Once", 2: "Twice" }, given.legs),
    playoffs: choice(
      "Playoffs",
      { single: "Single elimination", double: "Double elimination" },
      given.playoffs,
    ),
    third_place: choice("Third place", { false: "Shared", true: "Played for" }, given.third_place),
    seeding: choice(
      "Seeding",
      { rating: "By rating", lot: "By lot", hand: "By hand" },
      given.seeding,
    ),
  };
  const numbers = {
    rounds: number("Rounds", given.rounds, "To suit the field"),
    pools: number("Pools", given.pools, "About four in each"),
    advance: number("Through from each pool", given.advance, "2"),
  };
  const minutes = number("Minutes a game, for estimates", given.minutes, "15");
  const aimHints = h("input", { type: "checkbox", checked: given.aim_hints ?? true });
  const main = stageFields("", choices.rules, given.stages?.main);
  const playoffs = stageFields(
    "Playoffs",
    choices.rules,
    given.stages?.playoffs,
    given.stages?.main,
  );
  const final = stageFields(
    "Final",
    choices.rules,
    given.stages?.final,
    given.stages?.playoffs ?? given.stages?.main,
  );
  const order = new Set([...(given.tie_breaks ?? []), ...Object.keys(choices.tie_breaks)]);
  const tieBreaks = ordering([...order].map((name) => [name, choices.tie_breaks[name]]));
  const ranking = h("details", {}, h("summary", {}, "How the table is ranked"), tieBreaks.element);
  /** @type {HTMLInputElement[]} */
  const boards = choices.boards.map((/** @type {Board} */ { id }) =>
    h("input", { type: "checkbox", value: id, checked: given.boards?.includes(id) ?? true }),
  );

  function showWhatApplies() {
    const format = picks.format.input.value;
    const pools = format === "pools";
    const bracket = pools ? picks.playoffs.input.value : format;
    const blind = ["blind", "balanced"].includes(picks.teams.input.value) && format !== "switch";
    /** @type {[HTMLElement, boolean][]} */
    const parts = [
      [picks.teams.element, format !== "switch"],
      [picks.odd.element, blind],
      [picks.legs.element, pools || format === "round-robin"],
      [picks.playoffs.element, pools],
      [picks.third_place.element, bracket === "single"],
      [numbers.rounds.element, ["swiss", "switch"].includes(format)],
      [numbers.pools.element, pools],
      [numbers.advance.element, pools],
      [playoffs.element, pools],
      [final.element, ["single", "double"].includes(bracket)],
      [ranking, !["single", "double"].includes(format)],
    ];
    for (const [part, applies] of parts) part.hidden = !applies;
  }

  const shape = [
    picks.format,
    picks.teams,
    picks.odd,
    picks.legs,
    ...Object.values(numbers),
    picks.playoffs,
    picks.third_place,
    picks.seeding,
  ];
  const element = h(
    "div",
    { class: "stack", onchange: showWhatApplies },
    h(
      "div",
      { class: "stack", hidden: drawn },
      shape.map((one) => one.element),
    ),
    main.element,
    h("label", { class: "check" }, aimHints, "Allow aim hints on washers pads"),
    ranking,
    h(
      "details",
      {},
      h("summary", {}, "Later stages, boards and timing"),
      h(
        "div",
        { class: "stack" },
        playoffs.element,
        final.element,
        minutes.element,
        h(
          "div",
          {},
          boards.map((box, n) =>
            h("label", { class: "check" }, box, `Use ${choices.boards[n].name}`),
          ),
        ),
      ),
    ),
  );
  showWhatApplies();

  function value() {
    const picked = Object.fromEntries(
      Object.entries(picks).map(([name, { input }]) => [name, input.value]),
    );
    const first = main.value();
    const second = playoffs.element.hidden ? null : playoffs.value(first);
    const ticked = boards.filter((box) => box.checked).map((box) => box.value);
    const drawing = {
      ...picked,
      ...Object.fromEntries(Object.entries(numbers).map(([name, one]) => [name, one.value()])),
      teams: picked.format === "switch" ? "singles" : picked.teams,
      legs: Number(picked.legs),
      third_place: picked.third_place === "true",
    };
    return {
      ...(!drawn && drawing),
      minutes: minutes.value(),
      aim_hints: aimHints.checked,
      tie_breaks: tieBreaks.value(),
      boards: ticked.length === boards.length ? null : ticked,
      stages: {
        main: first,
        playoffs: second,
        final: final.element.hidden ? null : final.value(second ?? first),
      },
    };
  }
  return { element, value };
}
