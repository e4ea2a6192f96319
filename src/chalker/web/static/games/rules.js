// The Rules page, with the house rules that only this phone has.

import { $, h } from "../lib/dom.js";
import { cardPage } from "./start/rules-link.js";
import { ownRules, rulesWords } from "./start/saved-rules.js";

const tiles = $("#house-rules");
const clubs = [...tiles.children];
/** @type {RuleSet[]} */
const ruleSets = JSON.parse(tiles.dataset.ruleSets ?? "");

/** @param {HouseRules} own */
function tile(own) {
  return h(
    "a",
    { class: "tile", href: cardPage(own) },
    h("strong", {}, own.name),
    h("small", {}, `On this phone. ${rulesWords(own, ruleSets)}`),
  );
}

function show() {
  tiles.replaceChildren(...clubs, ...ownRules().map(tile));
  $("#no-house-rules").hidden = tiles.children.length > 0;
}

show();
addEventListener("pageshow", (event) => event.persisted && show());
