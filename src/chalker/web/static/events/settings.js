// An event's settings as form fields.

import { checkLabel, h } from "../lib/dom.js";
import { ordering } from "./ordering.js";

/** @typedef {Api["SettingsChoices"]} Choices */
/** @typedef {Api["StageView"]} Stage */
/** @template T @typedef {[T, string][]} Options values and their labels, in the order shown */

/** @param {Api["SettingsView"]["teams"]} teams */
export const isBlind = (teams) => teams === "blind" || teams === "balanced";

/** @type {Options<number>} */
const BEST_OF = [1, 3, 5, 7].map((games) => [games, games > 1 ? `Best of ${games}` : "One game"]);

/** @template T @param {string} label @param {Options<T>} options @param {unknown} chosen */
function choice(label, options, chosen) {
  const each = options.map(([value, text]) =>
    h("option", { value: `${value ?? ""}`, selected: value === chosen }, text),
  );
  const input = h("select", {}, each);
  return { element: h("label", {}, label, input), value: () => options[input.selectedIndex][0] };
}

/** @param {string} label @param {number | null | undefined} value @param {number} max @param {unknown} placeholder what an empty field means */
function number(label, value, max, placeholder) {
  const input = h("input", {
    type: "number",
    min: 1,
    max,
    inputmode: "numeric",
    value,
    placeholder,
  });
  return { element: h("label", {}, label, input), value: () => Number(input.value) || null };
}

/** @param {Partial<Stage>} [one] @param {Partial<Stage>} [other] */
function sameRules(one, other) {
  return (
    one?.rules === other?.rules && JSON.stringify(one?.options) === JSON.stringify(other?.options)
  );
}

/** A later stage shows only what differs from the one `before` it. @param {string} name @param {Choices} choices @param {Stage} [stage] @param {Stage} [before] */
function stageFields(name, choices, stage, before) {
  // Rules that were set through the API, or saved and since removed, stay on offer.
  const known = !stage || choices.rules.some((one) => sameRules(one, stage));
  const rules = [
    ...choices.rules,
    ...(known ? [] : [{ ...stage, id: "set", title: "As they are set" }]),
  ];
  const current =
    name && sameRules(stage, before) ? null : rules.find((one) => sameRules(one, stage))?.id;
  /** @param {"best_of" | "time_limit"} part */
  const own = (part) => (name && stage?.[part] === before?.[part] ? null : stage?.[part]);
  /** @param {string} label */
  const called = (label) => (name ? `${name}: ${label.toLowerCase()}` : label);
  /** @type {Options<null>} */
  const inherit = name ? [[null, "As before"]] : [];
  /** @type {Options<string>} */
  const titles = rules.map((one) => [one.id, one.title]);
  /** @type {Options<number>} */
  const longer = stage && stage.best_of > 7 ? [[stage.best_of, `Best of ${stage.best_of}`]] : [];
  const game = choice(called("Game"), [...inherit, ...titles], current);
  const bestOf = choice(called("A match is"), [...inherit, ...BEST_OF, ...longer], own("best_of"));
  const limit = number(
    called("Minutes allowed"),
    own("time_limit"),
    choices.most.time_limit,
    name ? "As before" : "No limit",
  );
  const pair = h("div", { class: "pair" }, bestOf.element, limit.element);
  return {
    element: h("div", { class: "stack" }, game.element, pair),
    /** @param {Stage} follows the stage before, as the form now has it @returns {Stage | null} */
    value(follows) {
      const chosen = rules.find((one) => one.id === game.value());
      if (!chosen && !bestOf.value() && !limit.value()) return null;
      const { rules: named, options } = chosen ?? follows;
      return {
        rules: named,
        options,
        best_of: bestOf.value() ?? follows.best_of,
        time_limit: limit.value() ?? follows.time_limit,
      };
    },
  };
}

/** The settings that the draw fixes. @param {Choices} choices @param {Api["SettingsView"]} given */
function shapeFields({ formats, playoffs, teams, most, usual }, given) {
  /** @template {keyof typeof given} N @param {N} name @param {string} label @param {Options<(typeof given)[N]>} options */
  const pick = (name, label, ...options) => choice(label, options, given[name]);
  /** @param {"rounds" | "pools" | "advance"} name @param {string} label @param {string} [empty] */
  const count = (name, label, empty) =>
    number(label, given[name], most[name], empty ?? usual[name]);
  /** @param {Api["FormatChoice"][]} offered @returns {Options<string>} */
  const titled = (offered) => offered.map(({ name, title }) => [name, title]);
  return {
    format: pick("format", "Format", ...titled(formats)),
    teams: pick("teams", "Teams", ...teams),
    odd: pick(
      "odd",
      "A player left over",
      ["alone", "Throws both ends"],
      ["waits", "Waits for a partner"],
    ),
    legs: pick("legs", "Everyone meets", [1, "Once"], [2, "Twice"]),
    rounds: count("rounds", "Rounds", "To suit the field"),
    pools: count("pools", "Pools", "About four in each"),
    advance: count("advance", "Through from each pool"),
    playoffs: pick("playoffs", "Playoffs", ...titled(playoffs)),
    third_place: pick("third_place", "Third place", [false, "Shared"], [true, "Played for"]),
    seeding: pick(
      "seeding",
      "Seeding",
      ["rating", "By rating"],
      ["lot", "By lot"],
      ["hand", "By hand"],
    ),
  };
}

/**
 * @param {Choices} choices from `settings_choices` on the server, which has the defaults too
 * @param {Api["SettingsView"]} [given] the settings as they are
 * @param {boolean} [drawn] the draw is published, so its shape is fixed
 */
export function settingsFields(choices, given = choices.usual, drawn = false) {
  const shape = shapeFields(choices, given);
  const { most, usual } = choices;
  const minutes = number(
    "Minutes a game, for estimates",
    given.minutes,
    most.minutes,
    usual.minutes,
  );
  const aimHints = h("input", { type: "checkbox", checked: given.aim_hints });
  const { stages } = given;
  const main = stageFields("", choices, stages.main);
  const playoffs = stageFields("Playoffs", choices, stages.playoffs, stages.main);
  const final = stageFields("Final", choices, stages.final, stages.playoffs ?? stages.main);
  const words = new Map(choices.tie_breaks);
  const order = new Set([...given.tie_breaks, ...words.keys()]);
  const tieBreaks = ordering([...order].map((name) => [name, words.get(name) ?? name]));
  const ranking = h("details", {}, h("summary", {}, "How the table is ranked"), tieBreaks.element);
  const boards = choices.boards.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: given.boards?.includes(id) ?? true }),
  );

  function showWhatApplies() {
    /** @param {Api["FormatChoice"][]} formats @param {string} name */
    const applying = (formats, name) => formats.find((one) => one.name === name)?.applying ?? [];
    const own = applying(choices.formats, shape.format.value());
    const later = own.includes("playoffs")
      ? applying(choices.playoffs, shape.playoffs.value())
      : [];
    const has = (/** @type {string} */ name) => own.includes(name) || later.includes(name);
    const { format, seeding, odd, ...varying } = shape;
    /** @type {[{element: HTMLElement}, boolean][]} */
    const parts = [
      [odd, has("teams") && isBlind(shape.teams.value())],
      [playoffs, has("playoffs")],
      [final, has("final")],
      [{ element: ranking }, has("tie_breaks")],
    ];
    for (const [name, part] of Object.entries(varying)) parts.push([part, has(name)]);
    for (const [{ element }, applies] of parts) {
      element.hidden = !applies;
      for (const input of element.querySelectorAll("input")) input.disabled = !applies;
    }
  }

  const drawFields = Object.values(shape).map((one) => one.element);
  const rest = [playoffs.element, final.element, minutes.element];
  const boardTicks = boards.map((box, n) => checkLabel(box, `Use ${choices.boards[n].name}`));
  const element = h(
    "div",
    { class: "stack", onchange: showWhatApplies },
    h("div", { class: "stack", hidden: drawn }, drawFields),
    main.element,
    checkLabel(aimHints, "Allow aim hints on washers pads"),
    ranking,
    h(
      "details",
      {},
      h("summary", {}, "Later stages, boards and timing"),
      h("div", { class: "stack" }, rest, h("div", {}, boardTicks)),
    ),
  );
  showWhatApplies();
  addEventListener("pageshow", showWhatApplies); // after Back, the browser puts the choices back

  function value() {
    const first = main.value(usual.stages.main) ?? usual.stages.main;
    const second = playoffs.element.hidden ? null : playoffs.value(first);
    const ticked = boards.filter((box) => box.checked).map((box) => box.value);
    const usually = new Map(Object.entries(usual));
    const drawing = Object.entries(shape).map(([name, one]) => [
      name,
      one.element.hidden ? usually.get(name) : one.value(),
    ]);
    return /** @type {Api["SettingsBody"]} */ ({
      ...(!drawn && Object.fromEntries(drawing)),
      minutes: minutes.value(),
      aim_hints: aimHints.checked,
      tie_breaks: tieBreaks.value(),
      boards: ticked.length === boards.length ? null : ticked,
      stages: {
        main: first,
        playoffs: second,
        final: final.element.hidden ? null : final.value(second ?? first),
      },
    });
  }
  return { element, value };
}
