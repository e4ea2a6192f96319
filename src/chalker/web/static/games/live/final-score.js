// A match's final score, typed on its pad in place of the plays.

import { api } from "../../lib/api.js";
import { confirmed, telling } from "../../lib/dialogs.js";
import { button } from "../../lib/dom.js";
import { keysFor, padLink } from "../../lib/keys.js";

/** @param {string} path the match's @param {string[]} keys */
export async function askFinalScore(path, keys) {
  const { askResult } = await import("../../events/rulings.js");
  askResult(path, await api("GET", path), keys, keysFor().length > 0);
}

/** For a score that was typed on this game's pad. @param {Json} match @param {Game} game @param {string[]} keys */
export function finalScoreButtons(match, game, keys) {
  if (match?.typed_from !== game.id || !keys.length) return [];
  async function takeBack() {
    const detail = `The result (${match.result}) is removed, and the match is called again.`;
    if (!(await confirmed("Take back the final score?", detail, "Take it back"))) return;
    await api("POST", `${match.path}/replay`, { body: {}, keys });
    const next = (await api("GET", match.path)).games.at(-1)?.game;
    const invited =
      next && (await api("GET", `/api/games/${next}/key`, { keys }).catch(() => null));
    location.assign(
      invited ? padLink({ id: next, key: invited.key }) : `/events/${game.match?.event}`,
    );
  }
  return [
    button(
      "Correct the final score",
      telling(() => askFinalScore(match.path, keys)),
    ),
    button("Take back the final score", telling(takeBack)),
  ];
}
