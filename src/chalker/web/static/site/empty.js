// In place of a list, as the `empty` macro in parts.html draws it.

import { h } from "../lib/dom.js";

/** @param {string} title @param {string} about @param {Child | Child[]} [next] */
export function emptyState(title, about, next) {
  const buttons = next && h("p", { class: "row actions" }, next);
  return h("div", { class: "empty" }, h("strong", {}, title), " ", about, buttons);
}
