// Sending a throw, for as long as that takes. It keeps its id, so it counts once.

import { api, newId, Refusal } from "../../lib/api.js";

const NO_ANSWER = [0, 502, 503, 504];
const BUSY = 429;
const PATIENCE_SECONDS = 30; // the computer's very first throw has to compile or solve

/**
 * Resolves to the game as it then stands.
 * @param {Game} game @param {object} what @param {string[]} keys @param {() => void} unheard
 * @returns {Promise<Game>}
 */
export async function sendThrow({ id, version, epoch, virtual }, what, keys, unheard) {
  const body = { ...what, id: newId(), version, epoch };
  for (let tries = 0; ; tries++) {
    try {
      return await api("POST", `/api/games/${id}/throws`, {
        body,
        keys,
        seconds: PATIENCE_SECONDS,
      });
    } catch (error) {
      const status = error instanceof Refusal ? error.status : -1;
      if (status === 409) {
        /** @type {Game} */
        const now = await api("GET", `/api/games/${id}`);
        // A guest's arrival changes the version too, and must not cost a throw.
        const stillDue = now.status === "playing" && now.virtual?.throws === virtual?.throws;
        if (!stillDue || now.epoch !== epoch) return now; // another device was first
        body.version = now.version;
      } else if (NO_ANSWER.includes(status)) unheard();
      else if (status !== BUSY) throw error;
    }
    await new Promise((again) => setTimeout(again, Math.min(3000, 400 * 2 ** tries)));
  }
}
