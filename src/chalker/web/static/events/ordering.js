// A list that is put in order with buttons.

import { $, button, fill, h } from "../lib/dom.js";

/** @template T @param {[T, string][]} items ids and labels */
export function ordering(items) {
  const element = h("ol", { class: "rows ordering" });
  /** @param {number} from @param {number} to */
  function move(from, to) {
    items.splice(to, 0, ...items.splice(from, 1));
    draw();
    const kind = to === 0 || (to > from && to < items.length - 1) ? ".down" : ".up";
    $(kind, element.children[to]).focus();
  }
  function draw() {
    const rows = items.map(([, label], at) =>
      h(
        "li",
        {},
        h("span", { class: "grow" }, `${at + 1}. ${label}`),
        items.length > 6 &&
          button("⤒", () => move(at, 0), {
            class: "icon up",
            "aria-label": `Move ${label} to the top`,
          }),
        button("↑", () => move(at, at - 1), { class: "icon up", "aria-label": `Move ${label} up` }),
        button("↓", () => move(at, at + 1), {
          class: "icon down",
          "aria-label": `Move ${label} down`,
        }),
      ),
    );
    fill(element, rows);
  }
  draw();
  return { element, value: () => items.map(([id]) => id) };
}
