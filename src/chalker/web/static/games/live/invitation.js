// The link that lets another phone score. It is fetched ahead, as a phone with no Wi-Fi needs it most.

import { Refusal, server } from "../../lib/api.js";
import { keep, recall } from "../../lib/storage.js";

/** @param {string} game @param {string[]} keys */
export async function invitation(game, keys) {
  try {
    const link = await server("GET /api/games/{game}/key", { path: { game }, keys, seconds: 3 });
    keep("invitation", { game, link });
    return link;
  } catch (error) {
    const kept = recall("invitation");
    if (error instanceof Refusal && error.passing && kept?.game === game) return kept.link;
    throw error;
  }
}
