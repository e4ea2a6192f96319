// The link that lets another phone score. It is fetched ahead, as a phone with no Wi-Fi needs it most.

import { api, Refusal } from "../../lib/api.js";
import { keep, recall } from "../../lib/storage.js";

/** @param {string} game @param {string[]} keys @returns {Promise<{url: string, qr: string}>} */
export async function invitation(game, keys) {
  try {
    const link = await api("GET", `/api/games/${game}/key`, { keys, seconds: 3 });
    keep("invitation", { game, link });
    return link;
  } catch (error) {
    const kept = recall("invitation");
    const unanswered = error instanceof Refusal && (error.status === 0 || error.status >= 500);
    if (unanswered && kept?.game === game) return kept.link;
    throw error;
  }
}
