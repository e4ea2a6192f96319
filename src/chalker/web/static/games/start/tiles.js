// The games to choose from: a shelf of a few, the last played first, and all the rest on request.

import { $, fill, h } from "../../lib/dom.js";

/** @typedef {{id: string, title: string, about: string, group: RuleSet["sport"] | "house", saved: boolean}} Tile */

export const SHELF = 4;
const GROUPS = { washers: "Washers", shuffleboard: "Shuffleboard", house: "House rules" };

export class Tiles {
  #shelf = $("#games-shelf");
  #all = $("#all-games");
  /** What the page came with, which fills the shelf up. */
  #usual = [...this.#shelf.querySelectorAll("input")].map(({ value }) => value);
  /** A tile is only ever moved, since it may be tapped or have the focus. */
  #drawn = new Map(this.#usual.map((id, n) => [id, this.#shelf.children[n]]));
  /** @type {Tile[]} */
  #games = [];
  /** @type {string[]} */
  #lately = [];
  #chosen = "";

  constructor() {
    $("#more-games").onclick = () => {
      this.#all.hidden = false;
      this.#draw();
      this.#radio(this.#chosen).focus({ preventScroll: true });
    };
    // Arrow keys choose as they go, so only a tap closes the list.
    $("#game-groups").onclick = ({ target, detail }) => {
      if (detail && target instanceof HTMLInputElement) setTimeout(() => this.shorten());
    };
  }

  /** @param {Tile[]} games @param {string[]} lately ids, the last played first @param {string} chosen */
  offer(games, lately, chosen) {
    [this.#games, this.#lately, this.#chosen] = [games, lately, chosen];
    this.#draw();
  }

  /** Goes back to the shelf, with the chosen game on it. */
  shorten() {
    this.#all.hidden = true;
    this.#draw();
    $("#game").scrollIntoView({ block: "nearest" });
    this.#radio(this.#chosen).focus({ preventScroll: true });
  }

  #draw() {
    const short = Boolean(this.#all.hidden);
    const groups = $("#game-groups");
    this.#shelf.hidden = $("#more-games").hidden = !short;
    place(this.#shelf, short ? this.#shortList().map((game) => this.#tile(game)) : []);
    const listed = short ? [] : this.#byTitle();
    const ids = [...groups.querySelectorAll("input")].map(({ value }) => value);
    const tiles = listed.map((game) => this.#tile(game));
    if (`${ids}` !== `${listed.map(({ id }) => id)}`) {
      const sections = [...new Set(listed.map(({ group }) => group))].map((group) => {
        const these = tiles.filter((_, n) => listed[n].group === group);
        const heading = h("h2", { class: "label" }, GROUPS[group]);
        return h("section", {}, heading, h("div", { class: "tiles" }, these));
      });
      fill(groups, sections);
    }
    this.#radio(this.#chosen).checked = true;
  }

  /** Within each group, so that games of one name lie together. */
  #byTitle() {
    return [...new Set(this.#games.map(({ group }) => group))].flatMap((group) =>
      this.#games
        .filter((game) => game.group === group)
        .sort((one, other) => one.title.localeCompare(other.title)),
    );
  }

  #shortList() {
    const saved = this.#games.filter((game) => game.saved).map(({ id }) => id);
    /** @param {string[]} ids */
    const first = (ids) =>
      [...new Set(ids)].flatMap((id) => this.#games.filter((game) => game.id === id));
    const wanted = [...this.#lately, ...saved, ...this.#usual];
    const usual = first(wanted).slice(0, SHELF);
    const there = usual.some(({ id }) => id === this.#chosen);
    return there ? usual : first([this.#chosen, ...wanted]).slice(0, SHELF);
  }

  /** @param {Tile} game */
  #tile({ id, title, about }) {
    const radio = h("input", { type: "radio", name: "rules", value: id, autocomplete: "off" });
    const tile =
      this.#drawn.get(id) ?? h("label", { class: "tile" }, radio, h("strong"), h("small"));
    this.#drawn.set(id, tile);
    fill($("strong", tile), title);
    fill($("small", tile), about);
    return tile;
  }

  /** @param {string} id */
  #radio(id) {
    return /** @type {HTMLInputElement} */ (this.#drawn.get(id)?.querySelector("input"));
  }
}

/** @param {Element} shelf @param {Element[]} tiles */
function place(shelf, tiles) {
  const same = tiles.length === shelf.children.length;
  if (!same || tiles.some((tile, n) => tile !== shelf.children[n])) fill(shelf, tiles);
}
