// A match's final score, typed on its pad in place of the plays.

import { server } from "../../lib/api.js";
import { confirmed, telling } from "../../lib/dialogs.js";
import { button } from "../../lib/dom.js";
import { keysFor, padLink } from "../../lib/keys.js";
import { fetchMatch } from "./match.js";

/** @param {import("./match.js").MatchPath} path @param {string[]} keys */
export async function askFinalScore(path, keys) {
  const { askResult } = await import("../../events/rulings.js");
  askResult(path, await fetchMatch(path), keys, keysFor().length > 0);
}

/** For a score that was typed on this game's pad. @param {import("./match.js").Followed | null} followed @param {Game} game @param {string[]} keys */
export function finalScoreButtons(followed, game, keys) {
  if (!followed?.match || followed.match.typed_from !== game.id || !keys.length) return [];
  const { path, match } = followed;
  async function takeBack() {
    const detail = `The result (${match.result}) is removed, and the match is called again.`;
    if (!(await confirmed("Take back the final score?", detail, "Take it back"))) return;
    await server("POST /api/events/{event}/matches/{number}/replay", { path, body: {}, keys });
    const next = (await fetchMatch(path)).games.at(-1)?.game;
    const invited =
      next &&
      (await server("GET /api/games/{game}/key", { path: { game: next }, keys }).catch(() => null));
    location.assign(
      invited ? padLink({ id: next, key: invited.key }) : `/events/${game.match?.event}`,
    );
  }
  return [
    button(
      "Correct the final score",
      telling(() => askFinalScore(path, keys)),
    ),
    button("Take back the final score", telling(takeBack)),
  ];
}
