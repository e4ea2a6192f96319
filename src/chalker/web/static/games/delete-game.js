import { server } from "../lib/api.js";
import { confirmed } from "../lib/dialogs.js";
import { keysFor } from "../lib/keys.js";

/** @param {string} id */
export async function deleteGame(id) {
  const detail =
    "It leaves every list, screen and rating. You can bring it back from the Organiser page.";
  if (!(await confirmed("Delete this game?", detail, "Delete"))) return;
  await server("DELETE /api/games/{game}", { path: { game: id }, keys: keysFor() });
  location.assign("/games");
}
