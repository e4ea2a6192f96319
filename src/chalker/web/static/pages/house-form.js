// House options as a form, drawn from the referee's description of them.

import { fill, h } from "../lib/dom.js";

const NUMBER = "a number";

/** @param {HTMLElement} root @param {RuleSet} rules @param {Record<string, string>} given */
export function houseForm(root, rules, given) {
  const fields = rules.options.map((option) =>
    optionField(option, given[option.key] ?? option.usual),
  );
  fill(
    root,
    fields.map(({ element }) => element),
  );
  return {
    /** The options that differ from the rule set's own. */
    changed() {
      const differing = fields.filter(({ option, value }) => value() !== option.usual);
      return Object.fromEntries(differing.map(({ option, value }) => [option.key, value()]));
    },
    /** The control to blame for an error. @param {string} key */
    control: (key) => fields.find(({ option }) => option.key === key)?.control(),
  };
}

/** @param {OptionField} option @param {string} value */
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
    { onchange: reveal },
    choices.map(([word, label]) => h("option", { value: word }, label)),
  );
  function reveal() {
    input.hidden = select.value !== NUMBER;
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
