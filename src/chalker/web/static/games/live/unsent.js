// What the pad says while plays are waiting on the phone.

import { button, counted, h, sentence } from "../../lib/dom.js";

export function offlineWarning() {
  return [
    h("strong", {}, "No connection"),
    "Keep scoring. Plays wait on this phone until it is back.",
  ];
}

/** @param {import("./outbox.js").Outbox} outbox @param {boolean} connected @param {() => void} decide */
export function unsentWarning({ changes, trouble, stored, durable }, connected, decide) {
  const count = `${counted(changes.length, "play")} unsent`;
  if (stored?.refusal) return [button(`${count}: decide`, decide)];
  const items = changes.map(({ label }) => h("li", {}, label));
  return [
    h("strong", {}, trouble?.status === 0 || !connected ? `No connection. ${count}` : count),
    trouble && trouble.status > 0 && `${sentence(trouble.message)} `,
    !durable && "This browser cannot store them, so keep the page open. ",
    h("ol", { "aria-label": "Unsent plays" }, items),
  ];
}
