// House options as a form, drawn from the referee's description of them.

import { fill, h } from "../../lib/dom.js";

const NUMBER = "a number";

/**
 * @param {HTMLElement} root @param {RuleSet} rules @param {Record<string, string>} given
 * @param {Record<string, string>} typed shown in place of `given`, and kept up to date
 */
export function houseForm(root, rules, given, typed) {
  const fields = rules.options.map((option) => {
    const untouched = given[option.key] ?? option.usual;
    const drawn = optionField(
      option,
      fits(option, typed[option.key]) ? typed[option.key] : untouched,
    );
    for (const kind of ["input", "change"]) {
      drawn.element.addEventListener(kind, () => {
        if (drawn.value() === untouched) delete typed[option.key];
        else typed[option.key] = drawn.value();
      });
    }
    return drawn;
  });
  fill(
    root,
    fields.map(({ element }) => element),
  );
  return {
    /** The options that differ from the rule set's own. @returns {Record<string, string>} */
    changed() {
      const differing = fields.filter(({ option, value }) => value() !== option.usual);
      return Object.fromEntries(differing.map(({ option, value }) => [option.key, value()]));
    },
    /** The control to blame for an error. @param {string} key */
    control: (key) => fields.find(({ option }) => option.key === key)?.control(),
  };
}

/** The two sports share an option's name, but not all its choices. @param {Api["OptionField"]} option @param {string | undefined} value */
function fits({ words, number }, value) {
  return value !== undefined && (!words.length || number || words.some(([word]) => word === value));
}

/** @param {Api["OptionField"]} option @param {string} value */
function optionField(option, value) {
  const isWord = option.words.some(([word]) => word === value);
  const input = h("input", {
    value: isWord ? "" : value,
    placeholder: option.words.length ? "" : option.usual || option.hint,
    type: option.number ? "number" : "text",
    autocomplete: "off",
  });
  if (!option.words.length) {
    const element = h("label", {}, option.label, input);
    return {
      option,
      element,
      value: () => input.value.trim() || option.usual,
      control: () => input,
    };
  }
  const choices = option.number ? [...option.words, [NUMBER, `${option.number}…`]] : option.words;
  const select = h(
    "select",
    { oninput: reveal, onchange: reveal, autocomplete: "off" },
    choices.map(([word, label]) => h("option", { value: word }, label)),
  );
  function reveal() {
    input.hidden = select.value !== NUMBER;
    input.disabled = input.hidden; // or what is left in it could stop the form
  }
  select.value = isWord ? value : NUMBER;
  input.ariaLabel = `${option.label}: the number`;
  reveal();
  return {
    option,
    element: h("div", { class: "stack tight" }, h("label", {}, option.label, select), input),
    value: () => (input.hidden ? select.value : input.value),
    control: () => (input.hidden ? select : input),
  };
}
