// The organiser saves house rules for everyone, and anyone else for their own phone.

import { api } from "../lib/api.js";
import { keysFor } from "../lib/keys.js";

/** @type {import("./game-form.js").Keeper["check"]} */
export async function saveHouseRules(body) {
  const shared = keysFor().length > 0;
  const path = `/api/house-rules${shared ? "" : "/check"}`;
  return { saved: await api("POST", path, { body, keys: keysFor() }), shared };
}
