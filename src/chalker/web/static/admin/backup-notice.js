// A failed backup, told on the pages where the organiser spends the night.

import { server } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { backupNotice } from "./warnings.js";

const MINUTES_BETWEEN_LOOKS = 10;

async function look() {
  if (!keysFor().length) return;
  const desk = await server("GET /api/organiser", { keys: keysFor() }).catch(() => null);
  if (!desk) return; // the page has its own words for a wrong key, or no connection
  document.getElementById("backup-problem")?.remove();
  const notice = backupNotice(desk);
  if (notice) $("main > .stack").prepend(notice);
}

look();
setInterval(look, MINUTES_BETWEEN_LOOKS * 60000);
