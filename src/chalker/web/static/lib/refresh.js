// Redrawing parts of a page that the server renders.

import { request } from "./api.js";

/** Returns a function that fetches the page again and swaps in these elements. @param {...string} ids */
export function refresher(...ids) {
  let running = false;
  let wanted = false;

  async function swap() {
    const html = await (await request("GET", location.pathname + location.search)).text();
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const focused = document.activeElement?.closest("[id]")?.id;
    for (const open of document.querySelectorAll("details[id][open]")) {
      fresh.getElementById(open.id)?.setAttribute("open", "");
    }
    for (const id of ids) {
      const part = fresh.getElementById(id);
      if (part) document.getElementById(id)?.replaceWith(part);
    }
    if (focused && document.activeElement === document.body) {
      const again = document.getElementById(focused);
      (again?.querySelector("summary") ?? again)?.focus({ preventScroll: true });
    }
  }

  return async function refresh() {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await swap().catch(() => {}); // the stream asks again when it reconnects
    }
    running = false;
  };
}
