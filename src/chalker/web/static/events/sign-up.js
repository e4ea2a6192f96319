// The form on an event's page where the desk, or someone who scanned the code, signs people up.

import { server } from "../lib/api.js";
import { why } from "../lib/dialogs.js";
import { $, $form, field, fill, h, suggest } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { mayLoseDraft } from "./people-menu.js";
import { namesIn, severalAmong } from "./several.js";

/**
 * Returns a function that fits the form to the page as the server last drew it.
 * @param {string} id the event's @param {boolean} scanned @param {(player: string) => void} iAm
 */
export function signUpForm(id, scanned, iAm) {
  const form = $form("#sign-up");
  const [keys, organiser] = [keysFor({ event: id }), keysFor().length > 0];
  const event = () => $("#event-top").dataset;
  /** @type {string[]} */
  let club = [];
  let signedUp = false;
  let larger = false; // than pairs

  /** @param {string[]} players @param {string} name */
  async function send(players, name) {
    const body = { entrants: [{ players, name, checked_in: organiser }] };
    const [entrant] = (
      await server("POST /api/events/{event}/entrants", { path: { event: id }, body, keys })
    ).entrants;
    if (!organiser && !signedUp) iAm(entrant.players[0]); // any later name is a friend's
    signedUp = true;
    return entrant.note;
  }

  /** @param {string[]} players @param {string} team */
  async function signUp([player, ...partners], team) {
    if (!player) throw new Error("type a name first");
    if (organiser && !(await mayLoseDraft(event(), `Sign up ${player}`)))
      throw new Error("nothing was saved");
    if (event().teams === "fixed") return send([player, ...partners.filter(Boolean)], team);
    const several = !club.includes(player) && (await severalAmong([player])).length > 0;
    const notes = [];
    for (const name of several ? namesIn(player) : [player]) notes.push(await send([name], ""));
    return notes.join(" ");
  }

  form.onsubmit = async (submit) => {
    submit.preventDefault();
    const names = ["team", "player", "partner", "third", "fourth"];
    const typed = names.map((name) => field(form, name).value.trim());
    const [team, ...players] = typed;
    form.reset(); // at once, so that the desk can type the next name
    if (document.activeElement instanceof HTMLInputElement) field(form, "player").focus();
    try {
      fill($("#signed"), await signUp(players, team));
    } catch (error) {
      for (const [n, name] of names.entries()) field(form, name).value ||= typed[n];
      const who = players.filter(Boolean).join(" & ");
      fill($("#signed"), h("span", { class: "problem" }, who && `${who}: `, why(error)));
    }
  };

  async function offerNames() {
    club = (await server("GET /api/players", {})).players.map((one) => one.name);
    suggest($("#club-names"), club);
  }

  $("#more-players").onclick = () => {
    larger = true;
    fitForm();
    field(form, field(form, "partner").value ? "third" : "player").focus();
  };

  if (keys.length) offerNames().catch(() => {}); // the names are only a help
  return fitForm;

  function fitForm() {
    const { status, teams, largest } = event();
    larger ||= Number(largest) > 2;
    $("#more-players").hidden = teams !== "fixed" || larger;
    for (const label of form.querySelectorAll(".further"))
      label.toggleAttribute("hidden", teams !== "fixed" || !larger);
    const { tab } = $("#event").dataset;
    const started = status !== "sign-up" && status !== "draft";
    const here = !started || tab === "players" || (tab === "now" && (organiser || scanned));
    form.hidden = !keys.length || !here || status === "finished";
    for (const label of form.querySelectorAll(".in-pairs")) {
      label.toggleAttribute("hidden", teams !== "fixed");
      $("input", label).toggleAttribute("disabled", teams !== "fixed");
    }
  }
}
