// One house option on the form, drawn from the referee's description of it.

import { checkLabel, fill, h } from "../../lib/dom.js";
import { numberIn } from "./saved-rules.js";

const NUMBER = "a number";

/**
 * @typedef {object} Drawn
 * @property {HTMLElement} element
 * @property {() => string} value as a sheet writes it
 * @property {(value: string) => void} show
 * @property {() => HTMLElement} control the one to blame for an error
 * @property {(holes: [string, string][]) => void} [listHoles]
 */

/** @param {HouseOption} option @returns {Drawn} */
export function optionField(option) {
  const drawn = (option.several ? ticks : option.words.length ? choice : typed)(option);
  const help = option.help && h("small", { id: `about-${option.key}` }, option.help);
  const element = h(
    "div",
    { class: "stack tight", "data-option": option.key },
    drawn.element,
    help,
  );
  if (help) drawn.control().setAttribute("aria-describedby", help.id);
  return { ...drawn, element };
}

/** The two sports share an option's name, but not all its choices. @param {HouseOption} option @param {string} value */
export function fits(option, value) {
  const { words, several } = option;
  const listed = words.some(([word]) => word === value);
  return !words.length || several || listed || Boolean(numberIn(option, value));
}

/** @param {HouseOption} option @returns {Drawn} */
function typed({ label, hint, numbers, usual }) {
  const type = numbers.length ? "number" : "text";
  const input = h("input", { type, autocomplete: "off", autocapitalize: "none" });
  input.placeholder = hint;
  const short = numbers.length > 0 && usual !== "";
  return {
    element: h("label", { class: short && "in-line" }, label, input),
    value: () => input.value.trim() || (hint && usual ? "off" : usual),
    show(value) {
      input.value = value === "off" ? "" : value;
      input.placeholder = hint || usual;
    },
    control: () => input,
  };
}

/** @param {HouseOption} option @returns {Drawn} */
function choice(option) {
  const { label, words, numbers } = option;
  const input = h("input", { type: "number", autocomplete: "off" });
  const caption = h("span", { "aria-hidden": "true" });
  const number = h("div", { class: "in-line" }, caption, input);
  const choices = [...words, ...numbers.map((one) => [NUMBER + one.after, `${one.label}…`])];
  const select = h(
    "select",
    { oninput: reveal, onchange: reveal, autocomplete: "off" },
    choices.map(([word, said]) => h("option", { value: word }, said)),
  );
  const kind = () => numbers.find(({ after }) => NUMBER + after === select.value);
  function reveal() {
    number.hidden = input.disabled = !kind(); // or what is left in it could stop the form
    input.value ||= kind()?.common ?? "";
    fill(caption, kind()?.asks);
    input.ariaLabel = `${label}: ${kind()?.asks.toLowerCase() ?? "the number"}`;
  }
  return {
    element: h("div", { class: "stack tight" }, h("label", {}, label, select), number),
    value: () => (kind() ? `${input.value}${kind()?.after}` : select.value),
    show(value) {
      const given = numberIn(option, value);
      select.value = given ? NUMBER + given.kind.after : value;
      reveal();
      if (given) input.value = given.number;
    },
    control: () => (kind() ? input : select),
  };
}

/** Any of some words, and of the holes. @param {HouseOption} option @returns {Drawn} */
function ticks({ label, words }) {
  const element = h("fieldset");
  const boxes = () => [...element.querySelectorAll("input")];
  const value = () =>
    boxes()
      .flatMap((box) => (box.checked ? box.value : []))
      .join(" ") || "off";
  /** @type {[string, string][]} */
  let holes = [];
  /** @param {string} given */
  function show(given) {
    const ticked = given === "off" ? [] : given.split(" ");
    const listed = [...words, ...holes];
    // A hole that has gone stays until it is unticked.
    const gone = ticked.filter((one) => !listed.some(([word]) => word === one));
    const all = [...listed, ...gone.map((one) => [one, `A washer in the ${one}`])];
    const shown = [...element.querySelectorAll("label")].map((one) => one.textContent);
    if (
      `${shown}` !== `${all.map(([, said]) => said)}` ||
      boxes().some((box, n) => box.value !== all[n][0])
    ) {
      const rows = all.map(([word, said]) =>
        checkLabel(h("input", { type: "checkbox", value: word }), said),
      );
      fill(element, h("legend", {}, label), rows);
    }
    for (const box of boxes()) box.checked = ticked.includes(box.value);
  }
  show("off");
  return {
    element,
    value,
    show,
    control: () => boxes()[0],
    listHoles(now) {
      holes = now;
      show(value());
    },
  };
}
