// House rules as a few questions. The referee says which options apply, and plays the examples.

import { Refusal } from "../../lib/api.js";
import { why } from "../../lib/dialogs.js";
import { $, button, fill, h, sentence } from "../../lib/dom.js";
import { fits, optionField } from "./option-field.js";
import { questionsOf } from "./questions.js";

/** @typedef {(asked: FormQuestion) => Promise<Api["HouseForm"]>} Ask */
/** @typedef {import("./option-field.js").Drawn & {option: HouseOption, note: HTMLElement}} Field */

export class HouseForm {
  #root;
  #ask;
  #example = h("p", { class: "example", role: "status" });
  /** @type {Field[]} */
  #fields = [];
  /** @type {ChosenRules} */
  #given = { rules: "washers-classic", options: {} };
  /** @type {Record<string, string>} */
  #typed = {};
  /** The option whose question is open, and whose example shows. */
  #about = "target";
  /** The latest question put to the referee. @type {{asked: string, reply: Promise<Api["HouseForm"]>, form?: Api["HouseForm"]} | null} */
  #latest = null;

  /** @param {HTMLElement} root @param {Ask} ask */
  constructor(root, ask) {
    this.#root = root;
    this.#ask = ask;
    root.closest("details")?.addEventListener("toggle", () => this.#refresh());
  }

  /**
   * @param {RuleSet} rules @param {Record<string, string>} options
   * @param {Record<string, string>} typed shown in place of `options`, and kept up to date
   */
  draw(rules, options, typed) {
    this.#given = /** @type {ChosenRules} */ ({ rules: rules.name, options });
    this.#typed = typed;
    this.#fields = [];
    fill(
      this.#root,
      questionsOf(rules).map((question) => this.#question(question)),
    );
    this.#open(this.#field(this.#about) ?? this.#fields[0]);
    const { form } = this.#current() ?? {};
    if (form) this.#show(form);
    else fill(this.#example, "Working out an example…");
    this.#refresh();
  }

  /** The options that differ from the rule set's own. @returns {Record<string, string>} */
  changed() {
    const answers = this.#answers();
    if (!Object.keys(answers).length) return this.#given.options;
    return this.#current()?.form?.options ?? { ...this.#given.options, ...answers };
  }

  /** Waits for the referee's word on the answers, and throws what is wrong with them. */
  async settle() {
    while (Object.keys(this.#answers()).length) {
      const { problem } = await this.#reply();
      if (!this.#current()?.form) continue; // they have changed meanwhile
      if (problem) throw new Refusal(422, { ...problem, field: problem.field ?? undefined });
      return;
    }
  }

  /** The control to blame for an error. @param {string} key */
  control(key) {
    return this.#field(key)?.control();
  }

  /** @param {Element} control */
  showQuestionOf(control) {
    const field = this.#fields.find(({ element }) => element.contains(control));
    if (field) this.#open(field);
  }

  /** @param {string} key */
  #field(key) {
    return this.#fields.find(({ option }) => option.key === key);
  }

  #answers() {
    const typed = this.#fields.flatMap(({ option }) => {
      const value = this.#typed[option.key];
      return value !== undefined && fits(option, value) ? [[option.key, value]] : [];
    });
    return /** @type {Record<string, string>} */ (Object.fromEntries(typed));
  }

  #current() {
    const asked = JSON.stringify([this.#given, this.#answers()]);
    return this.#latest?.asked === asked ? this.#latest : null;
  }

  #reply() {
    const current = this.#current();
    if (current) return current.reply;
    const answers = this.#answers();
    const asked = JSON.stringify([this.#given, answers]);
    const reply = this.#ask({ ...this.#given, answers }).then(
      (form) => {
        if (this.#latest?.asked === asked) this.#latest.form = form;
        if (this.#current()?.form === form) this.#show(form);
        return form;
      },
      (error) => {
        if (this.#latest?.asked === asked) this.#latest = null; // so that it is asked again
        throw error;
      },
    );
    this.#latest = { asked, reply };
    return reply;
  }

  /** Someone who only wants to score never waits for this. */
  #refresh() {
    if (this.#root.closest("details[open]") || Object.keys(this.#answers()).length)
      this.#reply().catch((error) => fill(this.#example, why(error)));
  }

  /** @param {Api["HouseForm"]} form */
  #show(form) {
    const answers = this.#answers();
    for (const { option, element, note, show, value, listHoles } of this.#fields) {
      const { key } = option;
      element.hidden = !form.asked.includes(key);
      note.hidden = !element.hidden || !option.otherwise;
      // What does not apply cannot stop the form either.
      for (const input of element.querySelectorAll("input"))
        input.disabled = Boolean(element.hidden || input.parentElement?.hidden);
      listHoles?.(form.holes);
      const inForce = form.values[key];
      const follows = !(key in answers) && !element.contains(document.activeElement);
      if (follows && inForce !== undefined && inForce !== value()) show(inForce);
    }
    this.#showExample();
    this.#root.dispatchEvent(new Event("toggle")); // the fold's heading lists the changes
  }

  #showExample() {
    const form = this.#current()?.form;
    if (!form) return;
    const example = form.examples[this.#field(this.#about)?.option.example ?? ""];
    if (form.problem)
      fill(this.#example, h("b", { class: "danger" }, sentence(form.problem.detail)));
    else fill(this.#example, `Example: ${example.played} `, h("b", {}, example.called));
  }

  /** @param {Field} field */
  #open(field) {
    const open = field.element.closest(".question");
    for (const question of this.#root.children) {
      $("button", question).ariaExpanded = `${question === open}`;
      $(".answers", question).hidden = question !== open;
    }
    if (open && !open.contains(this.#example)) $(".answers", open).append(this.#example);
    this.#about = field.option.key;
    this.#showExample();
  }

  /** @param {ReturnType<typeof questionsOf>[number]} question */
  #question({ text, fields: options }) {
    const fields = options.map((option) => this.#drawn(option));
    this.#fields.push(...fields);
    const parts = fields.flatMap(({ element, note }) => [element, note]);
    const answers = h("div", { class: "answers" }, h("div", { class: "fields" }, parts));
    const heading = button(text, () => {
      if (answers.hidden) this.#open(fields.find(({ element }) => !element.hidden) ?? fields[0]);
      else [answers.hidden, heading.ariaExpanded] = [true, "false"];
      heading.parentElement?.scrollIntoView({ block: "nearest" });
    });
    return h("div", { class: "question" }, heading, answers);
  }

  /** @param {HouseOption} option @returns {Field} */
  #drawn(option) {
    const { key } = option;
    const untouched = this.#given.options[key] ?? option.usual;
    const note = h("small", { hidden: option.asked || !option.otherwise }, option.otherwise);
    const field = { ...optionField(option), option, note };
    const typed = this.#typed[key];
    field.show(typed !== undefined && fits(option, typed) ? typed : untouched);
    field.element.hidden = !option.asked;
    const answered = () => {
      if (field.value() === untouched) delete this.#typed[key];
      else this.#typed[key] = field.value();
      this.#open(field);
      this.#refresh();
    };
    for (const kind of ["input", "change"]) field.element.addEventListener(kind, answered);
    return field;
  }
}
