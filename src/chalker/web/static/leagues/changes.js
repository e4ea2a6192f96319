// Hearing that a league has changed.

import { watch } from "../lib/stream.js";

const RETRY_MS = 3000;

/** Calls it now, and after each change. @param {string} id @param {() => Promise<unknown>} refresh */
export function watchLeague(id, refresh) {
  let stamp = "";
  let retry = 0;
  function again() {
    clearTimeout(retry);
    refresh().catch(() => {
      clearTimeout(retry);
      retry = setTimeout(again, RETRY_MS);
    });
  }
  again();
  watch("/api/stream", {
    connected(now) {
      if (!now) stamp = "";
    },
    game() {},
    room({ leagues }) {
      const latest = leagues.find((one) => one.id === id)?.stamp ?? "quiet";
      if (latest !== stamp) again();
      stamp = latest;
    },
  });
}
