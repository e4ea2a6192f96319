// The part of the new game form that chooses the rules: the tiles, house options, and saving them.

import { newId } from "../../lib/api.js";
import { $, field, fill } from "../../lib/dom.js";
import { keep, recall } from "../../lib/storage.js";
import { HouseForm } from "./house-form.js";
import { forgetOwnRules, keepOwnRules, optionWords, ownRules, sameOptions } from "./saved-rules.js";
import { SHELF, Tiles } from "./tiles.js";

export class RulesChoice {
  /** The name under which this browser keeps what was played. @type {"rules" | "virtual-rules"} */
  memory = "rules";
  /** The options that were changed by hand, which go with any tile. @type {Record<string, string>} */
  #typed = {};
  /** Those that the saved rules outrank, which come back with another tile. */
  #setAside = {};
  /** @type {HouseRules | undefined} */
  #saved;
  /** @type {HouseRules | undefined} */
  #linked;
  #rules;
  #house;
  #tiles = new Tiles();
  #form;
  #setup;

  /** @param {HTMLFormElement} form @param {Api["FormSetup"]} setup @param {import("./house-form.js").Ask} ask */
  constructor(form, setup, ask) {
    this.#form = form;
    this.#setup = setup;
    this.#rules = setup.rule_sets[0];
    this.#house = new HouseForm($("#house-fields"), ask);
  }

  get tile() {
    return this.#saved?.id ?? this.#rules.name;
  }

  get chosen() {
    return /** @type {ChosenRules} */ ({ rules: this.#rules.name, options: this.#house.changed() });
  }

  /** The saved name, for as long as the options are still the saved ones. */
  get name() {
    return (this.#untouched() && this.#saved?.name) || undefined;
  }

  get draft() {
    return { tile: this.tile, typed: this.#typed, linked: this.#linked, ...this.chosen };
  }

  /** Waits until `chosen` is what the referee makes of the answers, or throws what is wrong. */
  settle() {
    return this.#house.settle();
  }

  /** Puts the chosen rules first for next time. Those that are saved nowhere are kept whole. */
  remember() {
    const { rules, options } = this.chosen;
    const listed = this.#untouched() && !this.#unsaved().some(({ id }) => id === this.tile);
    const plain = !Object.keys(options).length && !this.name;
    const id = this.#untouched() ? this.tile : newId();
    const whole = { id, name: this.name ?? "", rules, options };
    const last = listed ? this.tile : plain ? rules : whole;
    const others = this.#lately().filter((one) => !sameTile(one, last));
    keep(`lately:${this.memory}`, [last, ...others].slice(0, 2 * SHELF));
    keep(this.memory, typeof last === "string" ? last : rules);
    [this.#typed, this.#setAside] = [{}, {}];
    this.chooseLast();
  }

  chooseLast() {
    const known = (/** @type {string} */ id) => this.#ruleSet(id) ?? this.#offeredAs(id);
    this.choose(this.#lately().map(idOf).find(known) ?? null);
  }

  /** Chooses the rules from a link, in place of anything typed. @param {NamedRules} linked */
  take(linked) {
    if (!this.#ruleSet(linked.rules)) throw new Error("they are for the other sport");
    const whole = { id: newId(), ...linked };
    const plain = !linked.name && !Object.keys(linked.options).length;
    const known = plain ? linked.rules : this.#offered().find((one) => sameTile(one, whole))?.id;
    if (!known) this.#linked = whole;
    [this.#typed, this.#setAside] = [{}, {}];
    field(this.#form, "houseName").value = "";
    this.choose(known ?? whole.id);
    this.#tiles.shorten();
  }

  /** Draws the tiles afresh. Saved rules that have gone leave their options in the form. @param {RulesChoice["draft"]} [draft] */
  redraw({ tile, typed, rules, options, linked } = this.draft) {
    this.#linked = linked;
    const gone = !this.#ruleSet(tile) && !this.#offeredAs(tile);
    this.#typed = gone ? { ...typed, ...options } : typed;
    this.choose(gone ? rules : tile);
  }

  /** A tap on a tile. Saved rules outrank what was typed before, where they have a say. @param {string} id */
  pick(id) {
    const own = this.#offeredAs(id)?.options ?? {};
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
    const name = field(this.#form, "houseName");
    const nameTyped = name.value && name.value !== this.#saved?.name;
    this.#saved = this.#offeredAs(id);
    this.#rules = this.#ruleSet(this.#saved?.rules ?? id) ?? this.#setup.rule_sets[0];
    this.#house.draw(this.#rules, this.#saved?.options ?? {}, this.#typed);
    this.#tiles.offer(this.#games(), this.#lately().map(idOf), this.tile);
    if (!nameTyped) name.value = this.#saved?.name ?? "";
    $("#forget-house").hidden = !this.#isOwn(this.#saved);
    fill($("#house-saved"));
    this.#form.dispatchEvent(new Event("change")); // the rest of the form goes by the rules
  }

  /** The fold may be shut, so its heading says what is in it. */
  showChanges() {
    const words = optionWords(this.#rules, this.#house.changed()).join(" · ");
    fill($("#house-words"), words);
    fill($("#house-changes"), words && `Changed from ${this.#rules.title}. ${words}`);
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

  /** @param {Element} control */
  showQuestionOf(control) {
    this.#house.showQuestionOf(control);
  }

  /** @param {import("./game-form.js").Keeper["check"]} check */
  async save(check) {
    await this.settle();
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

  #lately() {
    return recall(`lately:${this.memory}`) ?? [recall(this.memory) ?? ""];
  }

  /** Rules from a link, and those that were played without being saved. */
  #unsaved() {
    const saved = [...this.#setup.house_rules, ...ownRules()];
    const played = this.#lately().filter((one) => typeof one !== "string");
    const all = this.#linked ? [this.#linked, ...played] : played;
    return all.filter((one, n) => ![...saved, ...all.slice(0, n)].some((it) => sameTile(it, one)));
  }

  #offered() {
    const all = [...this.#setup.house_rules, ...ownRules(), ...this.#unsaved()];
    return all.filter(({ rules }) => this.#ruleSet(rules));
  }

  /** @param {string | null} id */
  #offeredAs(id) {
    return this.#offered().find((saved) => saved.id === id);
  }

  /** @param {HouseRules | undefined} saved */
  #isOwn(saved) {
    return ownRules().some(({ id }) => id === saved?.id);
  }

  /** @returns {import("./tiles.js").Tile[]} */
  #games() {
    const mixed = this.#setup.house_rules.length > 0;
    const unsaved = this.#unsaved().map(({ id }) => id);
    const house = this.#offered().map((one) => {
      const base = this.#ruleSet(one.rules) ?? this.#rules;
      const changes = optionWords(base, one.options);
      const more = changes.length > 2 ? ` · ${changes.length - 2} more` : "";
      const where = mixed && this.#isOwn(one) ? ", on this phone" : "";
      const from = `From ${base.title}${one.id === this.#linked?.id ? ", by a link" : where}`;
      return {
        id: one.id,
        title: one.name || `${base.title}, house rules`,
        about: one.name ? from : changes.slice(0, 2).join(" · ") + more,
        group: /** @type {const} */ ("house"),
        saved: !unsaved.includes(one.id),
      };
    });
    const sets = this.#setup.rule_sets.map(({ name, title, summary, sport }) => {
      return { id: name, title, about: summary, group: sport, saved: false };
    });
    return [...sets, ...house];
  }
}

/** @param {string | HouseRules} one */
function idOf(one) {
  return typeof one === "string" ? one : one.id;
}

/** @param {string | HouseRules} one @param {string | HouseRules} other */
function sameTile(one, other) {
  if (typeof one === "string" || typeof other === "string") return one === other;
  const named = one.name === other.name && one.rules === other.rules;
  return named && sameOptions(one.options, other.options);
}
