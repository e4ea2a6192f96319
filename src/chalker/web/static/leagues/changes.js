// Hearing that a league may have changed.

import { watch } from "../lib/stream.js";

const RETRY_MS = 3000;

/** Calls it now, and after each change in the room. @param {() => Promise<unknown>} refresh */
export function watchLeagues(refresh) {
  let retry = 0;
  function again() {
    clearTimeout(retry);
    refresh().catch(() => {
      clearTimeout(retry);
      retry = setTimeout(again, RETRY_MS);
    });
  }
  again();
  watch("/api/stream", { game() {}, room: again });
}
