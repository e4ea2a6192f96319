// Entering a result, and showing what a correction changes before it is made.

import { api } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { button, h, sentence, times } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { mark, SIDES, scoreText } from "../lib/sides.js";

const WAYS = {
  stand: ["Let the bracket stand", "The record changes, and whoever went through stays through."],
  replay: ["Replay those matches", "Games already played are kept, and still count for ratings."],
};

/** @param {string[]} lines */
function changeList(lines) {
  const items = (lines.length ? lines : ["No result changes."]).map((line) => h("li", {}, line));
  return h("ul", { class: "changes", tabindex: 0 }, items);
}

/**
 * Asks which way to go, given a preview. Resolves to null if the organiser backs out.
 * @param {string} title @param {Json} preview @returns {Promise<string | null>}
 */
export function chooseWay(title, { changes, choices, detail }) {
  return new Promise((answer) => {
    const ways = Object.entries(WAYS).map(([way, [label, meaning]]) =>
      h(
        "section",
        { class: "stack tight" },
        h("h3", {}, label),
        h("p", { class: "quiet" }, meaning),
        changeList(choices?.[way] ?? []),
        button(label, () => box.close(way)),
      ),
    );
    const plain = [
      h("p", {}, "This is what would change:"),
      changeList(changes ?? []),
      button("Go ahead", () => box.close("go"), { class: "primary big" }),
    ];
    const box = dialog(
      title,
      choices ? [h("p", { class: "notice" }, sentence(detail)), ...ways] : plain,
    );
    box.addEventListener("close", () => answer(box.returnValue || null));
  });
}

/** Shows what a request would change, and then makes it. Resolves to whether it was made. @param {string} title @param {string} path @param {object} body @param {string[]} keys */
export async function withPreview(title, path, body, keys) {
  const way = await chooseWay(
    title,
    await api("POST", path, { body: { ...body, preview: true }, keys }),
  );
  if (way) await api("POST", path, { body: { ...body, bracket: way === "go" ? null : way }, keys });
  return Boolean(way);
}

/** Changes an event's name or settings, and asks first if more would follow. Resolves to whether it did. @param {string} title @param {string} path @param {object} body @param {string[]} keys */
export async function patchWithPreview(title, path, body, keys) {
  const preview = await api("PATCH", path, { body: { ...body, preview: true }, keys });
  const way = preview.changes?.length === 0 ? "go" : await chooseWay(title, preview);
  if (way)
    await api("PATCH", path, { body: { ...body, bracket: way === "go" ? null : way }, keys });
  return Boolean(way);
}

/** @param {string} path the match's @param {Json} match @param {string[]} keys @param {boolean} organiser */
export function askResult(path, match, keys, organiser) {
  const games = times(match.best_of, (n) => {
    const which = match.best_of > 1 ? `, game ${n + 1}` : "";
    const was = match.games[n];
    const inputs = SIDES.map((_, i) =>
      h("input", {
        type: "number",
        value: was?.score?.[i],
        required: n === 0,
        oninput: showTie,
        "aria-label": `${match.names[i]}${which}`,
      }),
    );
    const options = match.names.map((/** @type {string} */ name, /** @type {number} */ i) =>
      h("option", { value: SIDES[i], selected: was?.winner === SIDES[i] }, name),
    );
    const first = h("select", {}, h("option", { value: "" }, "Choose"), options);
    const tie = h("label", {}, `Both are on ${match.target}. Who got there first?`, first);
    function showTie() {
      tie.hidden = !inputs.every((input) => input.value === `${match.target}`);
    }
    showTie();
    return {
      inputs,
      first,
      tie,
      element: h(
        "div",
        { class: "stack tight" },
        match.best_of > 1 && h("small", {}, `Game ${n + 1}`),
        h("div", { class: "scores" }, inputs),
        tie,
      ),
    };
  });
  const timed = h("input", { type: "checkbox", checked: match.timed_out });

  function save() {
    const played = games.filter(({ inputs }) => inputs.some((input) => input.value));
    if (played.some(({ inputs }) => inputs.some((input) => !input.value)))
      throw new Error("give both scores of each game");
    const body = {
      games: played.map(({ inputs, first, tie }) => ({
        score: inputs.map((input) => Number(input.value)),
        winner: tie.hidden || !first.value ? null : first.value,
      })),
      timed: timed.checked,
      sides: match.sides,
      fresh: !match.result,
    };
    if (match.result) return withPreview("Correct the result", `${path}/result`, body, keys);
    return api("POST", `${path}/result`, { body, keys });
  }

  formDialog(
    `Match ${match.label}: result`,
    match.result ? "See what changes" : "Save the result",
    save,
    match.start?.some(Boolean) &&
      h("p", { class: "quiet" }, `Each game starts at ${scoreText(match.start)}.`),
    match.current &&
      !match.result &&
      h("p", { class: "quiet" }, `The pad has ${scoreText(match.current)}.`),
    h(
      "div",
      { class: "scores" },
      SIDES.map((side, i) => h("strong", {}, mark(side), " ", match.names[i])),
    ),
    games.map((game) => game.element),
    organiser && h("label", { class: "check" }, timed, "Time was called before the end"),
  );
}
