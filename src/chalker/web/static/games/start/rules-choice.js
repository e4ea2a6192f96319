// The part of the new game form that chooses the rules: the tiles, house options, and saving them.

import { $, field, fill, h } from "../../lib/dom.js";
import { houseForm } from "./house-form.js";
import { forgetOwnRules, keepOwnRules, optionWords, ownRules, sameOptions } from "./saved-rules.js";

export class RulesChoice {
  /** The options that were changed by hand, which go with any tile. @type {Record<string, string>} */
  #typed = {};
  /** Those that the saved rules outrank, which come back with another tile. */
  #setAside = {};
  /** @type {HouseRules | undefined} */
  #saved;
  #rules;
  #house;
  #form;
  #setup;

  /** @param {HTMLFormElement} form @param {Api["FormSetup"]} setup */
  constructor(form, setup) {
    this.#form = form;
    this.#setup = setup;
    this.#rules = setup.rule_sets[0];
    this.#house = houseForm($("#house-fields"), this.#rules, {}, this.#typed);
  }

  get tile() {
    return this.#saved?.id ?? this.#rules.name;
  }

  get chosen() {
    return /** @type {ChosenRules} */ ({ rules: this.#rules.name, options: this.#house.changed() });
  }

  /** The saved name, for as long as the options are still the saved ones. */
  get name() {
    return this.#untouched() ? this.#saved?.name : undefined;
  }

  get draft() {
    return { tile: this.tile, typed: this.#typed, ...this.chosen };
  }

  /** Draws the tiles afresh. Saved rules that have gone leave their options in the form. @param {RulesChoice["draft"]} [draft] */
  redraw({ tile, typed, rules, options } = this.draft) {
    const gone = !this.#ruleSet(tile) && !this.#offered().some(({ id }) => id === tile);
    this.#typed = gone ? { ...typed, ...options } : typed;
    this.choose(gone ? rules : tile);
  }

  /** A tap on a tile. Saved rules outrank what was typed before, where they have a say. @param {string} id */
  pick(id) {
    const own = this.#offered().find((saved) => saved.id === id)?.options ?? {};
    const typed = Object.entries({ ...this.#setAside, ...this.#typed });
    this.#setAside = Object.fromEntries(typed.filter(([key]) => key in own));
    this.#typed = Object.fromEntries(typed.filter(([key]) => !(key in own)));
    this.choose(id);
  }

  /** Whether a name has been typed for these rules, and not saved. */
  get toBeSaved() {
    const name = field(this.#form, "houseName").value.trim();
    return Boolean(name) && name !== this.#saved?.name;
  }

  /** @param {string | null} id a rule set's name, or the id of saved rules */
  choose(id) {
    const offered = this.#offered();
    const name = field(this.#form, "houseName");
    const nameTyped = name.value && name.value !== this.#saved?.name;
    this.#saved = offered.find((saved) => saved.id === id);
    this.#rules = this.#ruleSet(this.#saved?.rules ?? id) ?? this.#setup.rule_sets[0];
    this.#house = houseForm(
      $("#house-fields"),
      this.#rules,
      this.#saved?.options ?? {},
      this.#typed,
    );
    this.#showTiles(offered);
    field(this.#form, "rules").value = this.tile;
    if (!nameTyped) name.value = this.#saved?.name ?? "";
    $("#forget-house").hidden = !this.#isOwn(this.#saved);
    fill($("#house-saved"));
    this.#form.dispatchEvent(new Event("change")); // the rest of the form goes by the rules
  }

  /** The fold may be shut, so its heading says what is in it. */
  showChanges() {
    fill($("#house-words"), optionWords(this.#rules, this.#house.changed()).join(" · "));
    $("#house-reset").hidden = this.#untouched();
  }

  reset() {
    [this.#typed, this.#setAside] = [{}, {}];
    this.choose(this.tile);
  }

  /** @param {string} key */
  control(key) {
    return this.#house.control(key);
  }

  /** @param {import("./game-form.js").Keeper["check"]} check */
  async save(check) {
    const ruleSets = this.#setup.rule_sets;
    const name = field(this.#form, "houseName");
    fill($("#house-saved"));
    const checked = await check({ name: name.value, ...this.chosen }, ruleSets);
    const kept =
      checked &&
      (checked.shared ? this.#share(checked.saved) : await keepOwnRules(checked.saved, ruleSets));
    if (!kept) return fill($("#house-saved"), "Not saved. Type another name to keep these too.");
    [this.#typed, this.#setAside] = [{}, {}];
    name.value = "";
    this.choose(kept.id);
    const own = kept.lasting
      ? "Saved on this phone."
      : "This browser will not store them, so they last only while this page is open.";
    fill($("#house-saved"), checked.shared ? "Saved for everyone." : own);
  }

  async forget() {
    if (this.#saved && (await forgetOwnRules(this.#saved, this.#setup.rule_sets)))
      this.choose(this.#rules.name);
  }

  /** @param {HouseRules} saved */
  #share(saved) {
    const others = this.#setup.house_rules.filter(({ id }) => id !== saved.id);
    this.#setup.house_rules = [...others, saved];
    return { id: saved.id, lasting: true };
  }

  #untouched() {
    return sameOptions(this.#house.changed(), this.#saved?.options ?? {});
  }

  /** @param {string | null} name */
  #ruleSet(name) {
    return this.#setup.rule_sets.find((rules) => rules.name === name);
  }

  #offered() {
    return [...this.#setup.house_rules, ...ownRules()].filter(({ rules }) => this.#ruleSet(rules));
  }

  /** @param {HouseRules | undefined} saved */
  #isOwn(saved) {
    return ownRules().some(({ id }) => id === saved?.id);
  }

  /** @param {HouseRules[]} offered */
  #showTiles(offered) {
    const mixed = this.#setup.house_rules.length > 0;
    const tiles = offered.map((saved) =>
      h(
        "label",
        { class: "tile" },
        h("input", { type: "radio", name: "rules", value: saved.id, autocomplete: "off" }),
        h("strong", {}, saved.name),
        h(
          "small",
          {},
          `From ${this.#ruleSet(saved.rules)?.title}`,
          mixed && this.#isOwn(saved) && ", on this phone",
        ),
      ),
    );
    const shelf = $("#saved .tiles");
    // Tiles that are the same are left alone, since one of them may have the focus.
    const same =
      tiles.length === shelf.children.length &&
      tiles.every((tile, n) => tile.isEqualNode(shelf.children[n]));
    if (!same) fill(shelf, tiles);
    $("#saved").hidden = !tiles.length;
  }
}
