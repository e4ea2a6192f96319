// Sending a throw, for as long as that takes.

import { newId, Refusal, refusedAs, server } from "../../lib/api.js";
import { why } from "../../lib/dialogs.js";
import { deliver } from "../../lib/queue.js";

const NO_ANSWER = [0, 502, 503, 504];
const PATIENCE_SECONDS = 30; // the computer's very first throw has to compile or solve

/**
 * Resolves to the game as it then stands.
 * @param {Game} game @param {Pick<BodyOf<"POST /api/games/{game}/throws">, "shot" | "aim">} what
 * @param {string[]} keys @param {(words: string) => void} unheard
 */
export function sendThrow({ id, version, epoch, virtual }, what, keys, unheard) {
  const path = { game: id };
  const body = { ...what, id: newId(), version, epoch };

  /** @returns {Promise<Game>} */
  async function ask() {
    try {
      const asked = { path, body, keys, seconds: PATIENCE_SECONDS };
      return await server("POST /api/games/{game}/throws", asked);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      const now = await server("GET /api/games/{game}", { path });
      // A guest's arrival changes the version too, and must not cost a throw.
      const stillDue = now.status === "playing" && now.virtual?.throws === virtual?.throws;
      if (!stillDue || now.epoch !== epoch) return now; // another device was first
      if (now.version === body.version) throw error;
      body.version = now.version;
      return ask();
    }
  }

  return deliver(ask, (trouble) => {
    if (NO_ANSWER.includes(trouble.status))
      unheard("No connection. The throw will be sent when it is back.");
    else if (!refusedAs(trouble, "busy")) unheard(`${why(trouble)} Trying again.`);
  });
}
