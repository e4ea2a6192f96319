// A rules card in the pocket app, with the link and the code that load it on another phone.

import { dialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { ask, qrOf } from "./referee.js";

/** The new game form, as the start of a link. */
const page = `${location.origin}${location.pathname}#new&`;

/** @param {import("./store.js").Kept} game */
export async function showRules(game) {
  await show(await ask("game_rules", { game, page }));
}

/** @param {NamedRules} rules */
export async function showCardFor(rules) {
  await show(await ask("shared_card", { ...rules, page }));
}

/** @param {Api["SharedCard"]} card */
async function show({ title, sections, url }) {
  const qr = await qrOf(url);
  dialog(
    title,
    sections.map(([heading, text]) => h("p", {}, h("strong", {}, `${heading}. `), text)),
    h("h3", {}, "Play by these rules"),
    qr && [
      h("p", {}, "Scan the code to load them on another phone."),
      h("img", { class: "qr", src: qr, alt: "QR code of the link to these rules" }),
    ],
    h(
      "label",
      {},
      `${qr ? "Or send" : "Send"} this link`,
      h("input", { readonly: true, value: url }),
    ),
  );
}
