// The pad's aim hint: each aim's winning chance, laid over the board so that nothing moves.

import { h } from "../lib/dom.js";
import { followOdds } from "./ask.js";
import { percent } from "./words.js";

const styles = new URL("./aim-hint.css", import.meta.url);
document.head.append(h("link", { rel: "stylesheet", href: styles }));

let asking = false;

/** @param {Element | null | undefined} element @param {string} words @param {boolean} [best] */
function tag(element, words, best = false) {
  element?.setAttribute("data-aim", words);
  element?.setAttribute("aria-description", words);
  element?.classList.toggle("best-aim", best);
}

/** Takes the hint off the board. @param {string} [why] goes in its place */
function clear(why) {
  for (const element of document.querySelectorAll("#pad [data-aim]")) {
    element.removeAttribute("data-aim");
    element.removeAttribute("aria-description");
    element.classList.remove("best-aim");
  }
  if (why) tag(document.querySelector("#pad .lying > :not(.in-hole)"), why);
}

/** @param {GameOdds | NoOdds} odds @param {Game} game */
function show(odds, { view }) {
  if (odds.status === "none") return clear("No hints for this game");
  clear(odds.aim_hints ? "" : "No hints in this event");
  if (!odds.aims) return;
  const holes = [...document.querySelectorAll("#pad .hole")].reverse(); // the nearest is drawn last
  for (const [n, { value }] of view.washers?.holes.entries() ?? []) {
    const best = odds.best === `${value}`;
    const chance = percent(odds.aims[value], 1);
    tag(holes[n], best ? `Aim here: ${chance} to win` : chance, best);
  }
  const away = odds.best === "away";
  const words = `Throw it away: ${percent(odds.aims.away, 1)}`;
  tag(document.querySelector("#pad .buttons .primary"), words, away);
}

const follow = followOdds(show, () => clear(asking ? "Working out the aim…" : ""));

/** @param {Game | null} game null when no hint is wanted, or the pad is behind the taps */
export function showAims(game) {
  asking = game?.status === "playing";
  follow(asking ? game : null);
}
