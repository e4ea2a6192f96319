// The winning-chance bar. It keeps its place while it has nothing to show.

import { fill, h } from "../lib/dom.js";
import { mark, SIDES } from "../lib/sides.js";
import { percents } from "./words.js";

export function chanceBar() {
  const figures = SIDES.map(() => h("b"));
  const [a, b] = SIDES.map((side, i) =>
    h("span", { class: side.toLowerCase() }, mark(side), figures[i], h("small", {}, "to win")),
  );
  const track = h("span", { class: "track" }, h("i", { class: "a" }), h("i", { class: "b" }));
  const element = h("div", { class: "chances unknown", role: "img" }, a, track, b);
  element.ariaHidden = "true";

  return {
    element,
    /** @param {Pair<number>} win @param {string[]} names */
    show(win, names) {
      const shown = percents(win);
      for (const [i, figure] of figures.entries()) fill(figure, shown[i]);
      element.style.setProperty("--chance", `${win[0]}`);
      element.className = "chances";
      element.ariaHidden = null;
      element.ariaLabel = `Chance to win: ${names[0]} ${shown[0]}, ${names[1]} ${shown[1]}`;
    },
    /** The figures go, and the bar fades until the next ones come. */
    dim() {
      element.classList.add("old");
      element.ariaHidden = "true";
    },
    clear() {
      element.classList.add("unknown");
      element.ariaHidden = "true";
    },
  };
}
