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

/** @param {string} name @param {Json[]} offered @param {Json} [stage] */
function stageFields(name, offered, stage) {
  const alike = (/** @type {Json} */ one) =>
    one.rules === stage?.rules && JSON.stringify(one.options) === JSON.stringify(stage.options);
  // Rules that were set through the API, or saved and since removed, stay on offer.
  const rules =
    !stage || offered.some(alike)
      ? offered
      : [...offered, { ...stage, id: "set", title: "As they are set" }];
  const titles = Object.fromEntries(rules.map((one) => [one.id, one.title]));
  const game = choice(
    name ? `${name}: game` : "Game",
    name ? { "": "As before", ...titles } : titles,
    rules.find(alike)?.id,
  );
  const lengths =
    stage?.best_of > 7 ? { ...BEST_OF, [stage.best_of]: `Best of ${stage.best_of}` } : BEST_OF;
  const bestOf = choice(
    name ? `${name}: a match is` : "A match is",
    name ? { "": "As before", ...lengths } : lengths,
    stage?.best_of,
  );
  const limit = number(
    name ? `${name}: minutes allowed` : "Minutes allowed",
    stage?.time_limit,
    name ? "As before" : "No limit",
  );
  const pair = h("div", { class: "pair" }, bestOf.element, limit.element);
  return {
    element: h("div", { class: "stack" }, game.element, pair),
    /** @param {Json} [before] the stage that this one follows */
    value(before) {
      const chosen = rules.find((one) => one.id === game.input.value);
      if (!chosen && !bestOf.input.value && !limit.value()) return null;
      const { rules: named, options } = chosen ?? before;
      const best_of = Number(bestOf.input.value) || before.best_of;
      return {
        rules: named,
        options,
        best_of,
        time_limit: limit.value() ?? (stage ? null : (before?.time_limit ?? null)),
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
  const main = stageFields("", choices.rules, given.stages?.main);
  const playoffs = stageFields("Playoffs", choices.rules, given.stages?.playoffs);
  const final = stageFields("Final", choices.rules, given.stages?.final);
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
