// The form that adds a result, or corrects one.

import { newId, Refusal, server } from "../lib/api.js";
import { confirmed, why } from "../lib/dialogs.js";
import { checkLabel, h } from "../lib/dom.js";
import { formDialog } from "../lib/forms.js";
import { keysFor } from "../lib/keys.js";
import { COLOURS, mark, SIDES } from "../lib/sides.js";

/** @typedef {Pick<Api["WholeResult"], "sport" | "score" | "date" | "label"> & {names: string[][], winner?: Side, scored?: boolean, played?: boolean}} Start
 * A game or a match has `scored` it, and a game or a fixture also says who `played`. */

/** @type {Api["WholeResult"]["sport"][]} */
const SPORTS = ["washers", "shuffleboard"];
const SEATS = ["player", "partner", "third player", "fourth player"];

/** @param {string} words */
const sentenceCase = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {string} name of the player whose page this is, if any @param {() => unknown} saved */
export async function addResult(name, saved) {
  const id = newId();
  const { results } = await server("GET /api/results", {});
  const sport = results[0]?.sport ?? SPORTS[0];
  const start = { sport, names: [[name], []], score: [], date: today(), label: null };
  const send = (/** @type {Api["TypedResult"]} */ body) =>
    server("POST /api/results", { body: { ...body, id }, keys: keysFor() }).then(saved);
  await resultForm("Add a result", start, send);
}

/** @param {Api["WholeResult"]} result @param {() => unknown} saved @param {Child[]} more */
export function correctResult(result, saved, more) {
  const names = result.teams.map((team) => team.map((player) => player.name));
  const path = { result: result.id };
  const send = (/** @type {Api["TypedResult"]} */ body) =>
    server("PUT /api/results/{result}", { path, body, keys: keysFor() }).then(saved);
  const played = Boolean(result.game || result.fixture);
  const scored = played || Boolean(result.match);
  return resultForm("Correct the result", { ...result, names, scored, played }, send, more);
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {number} i @param {Start} start */
function sideFields(i, start) {
  const colour = COLOURS[i];
  const names = SEATS.map((seat, n) =>
    h("input", {
      "aria-label": `${colour} ${seat}`,
      placeholder: ["Player", "Partner, in doubles"][n] ?? `${sentenceCase(seat)}, if any`,
      value: start.names[i][n],
      required: n === 0,
      disabled: start.played,
      list: "club-players",
      autocomplete: "off",
      autocapitalize: "words",
    }),
  );
  // A third and a fourth player are rare, so each has a field only once the one above is filled.
  function offerSeats() {
    for (let n = 2; n < names.length; n++)
      names[n].hidden = !names[n].value && (start.played || !names[n - 1].value);
  }
  for (const name of names) name.oninput = offerSeats;
  offerSeats();
  const score = h("input", {
    type: "number",
    "aria-label": `${colour} score`,
    placeholder: "Score",
    value: start.score[i],
    min: -9999,
    max: 9999,
    disabled: start.scored,
  });
  const won = h("input", {
    type: "radio",
    name: "won",
    "aria-label": `${colour} won`,
    checked: start.winner === SIDES[i],
    disabled: start.scored,
  });
  const legend = h("legend", {}, mark(SIDES[i]), ` ${colour}`);
  const parts = [legend, names[0], score, names[1], checkLabel(won, "Won"), ...names.slice(2)];
  return { names, score, won, box: h("fieldset", { class: "result-side" }, parts) };
}

/** @param {string} title @param {Start} start @param {(body: Api["TypedResult"]) => Promise<unknown>} send @param {Child[]} more */
async function resultForm(title, start, send, more = []) {
  const { players } = await server("GET /api/players", {});
  const sides = SIDES.map((_, i) => sideFields(i, start));
  const sport = h(
    "select",
    { disabled: start.scored },
    SPORTS.map((one) => h("option", { selected: one === start.sport }, sentenceCase(one))),
  );
  const date = h("input", {
    type: "date",
    name: "date",
    value: start.date,
    required: start.scored,
  });
  const label = h("input", { value: start.label, maxlength: 200, autocomplete: "off" });

  const typedScore = () => sides.map((side) => side.score.valueAsNumber).filter(Number.isFinite);
  for (const { score } of sides) {
    score.oninput = () => {
      const [a, b = a] = typedScore();
      if (a !== b) sides[Number(b > a)].won.checked = true;
    };
  }

  async function save() {
    const score = typedScore();
    if (score.length === 1) throw new Error("give both scores, or neither");
    const body = {
      sport: SPORTS[sport.selectedIndex],
      players: sides.map(({ names }) => names.map((name) => name.value.trim()).filter(Boolean)),
      score: score.length ? score : null,
      winner: SIDES.find((_, i) => sides[i].won.checked),
      date: date.value || null,
      label: label.value,
    };
    if (body.players.some((side) => !side.length)) throw new Error("each side needs a player");
    return sendAsking(body);
  }

  /** Asks about whatever could be a slip. @param {Api["TypedResult"]} body @returns {Promise<unknown>} */
  async function sendAsking(body) {
    try {
      return await send(body);
    } catch (error) {
      const about = error instanceof Refusal && error.body.field;
      if (about === "add_players" && !body.add_players) {
        const sure = await confirmed("Add to the club?", why(error), "Add and save");
        return sure && sendAsking({ ...body, add_players: true });
      }
      if (about !== "winner" || !body.winner || body.outright) throw error;
      const sure = await confirmed("Won outright?", why(error), "Yes, save it");
      return sure && sendAsking({ ...body, outright: true });
    }
  }

  const names = players.map(({ name }) => h("option", { value: name }));
  return formDialog(
    title,
    "Save",
    save,
    sides.map((side) => side.box),
    h("datalist", { id: "club-players" }, names),
    h("div", { class: "pair" }, h("label", {}, "Date", date), h("label", {}, "Sport", sport)),
    h("label", {}, "Occasion, if any", label),
    more,
  );
}
