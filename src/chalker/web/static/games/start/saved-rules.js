// House rules under a name: those that this phone keeps, their words, and asking before any go.

import { confirmed } from "../../lib/dialogs.js";
import { nameKey } from "../../lib/names.js";
import { keep, recall } from "../../lib/storage.js";
import { questionsOf } from "./questions.js";

export const ownRules = () => recall("house-rules") ?? [];

/** @param {HouseRules[]} list @param {string} name */
export function rulesCalled(list, name) {
  const alike = list.filter((one) => nameKey(one.name) === nameKey(name));
  return alike.find((one) => one.name === name) ?? alike[0];
}

/** @param {Record<string, string>} one @param {Record<string, string>} other */
export function sameOptions(one, other) {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/** As the form shows them, like "Win by: 2". @param {RuleSet} rules @param {Record<string, string>} options */
export function optionWords(rules, options) {
  return questionsOf(rules)
    .flatMap(({ fields }) => fields)
    .filter(({ key }) => options[key])
    .map((field) => `${field.label}: ${valueWords(field, options[field.key])}`);
}

/** The kind of number that a value is, like 11+, and the number. @param {Api["OptionField"]} field @param {string} value */
export function numberIn({ numbers }, value) {
  const [, number, after] = /^(-?[\d.]*)(.*)$/.exec(value) ?? [];
  const kind = numbers.find((one) => one.after === after);
  return kind && { kind, number };
}

/** @param {Api["OptionField"]} field @param {string} value */
function valueWords(field, value) {
  const said = (/** @type {string} */ one) => field.words.find(([word]) => word === one)?.[1];
  if (field.several && value !== "off")
    return value
      .split(" ")
      .map((one) => said(one) ?? `A washer in the ${one}`)
      .join(", ");
  const typed = numberIn(field, value);
  return said(value) ?? typed?.kind.said.replace("N", typed.number) ?? value;
}

/** @param {Omit<HouseRules, "id">} saved @param {RuleSet[]} ruleSets */
export function rulesWords({ rules, options }, ruleSets) {
  const base = ruleSets.find(({ name }) => name === rules);
  // A board's page knows only its own sport.
  if (!base) return "Rules for the other sport.";
  return `${[base.title, ...optionWords(base, options)].join(". ")}.`;
}

/** @param {HouseRules} old @param {RuleSet[]} ruleSets @param {string} where */
export function mayReplace(old, ruleSets, where) {
  const detail = `That name is in use ${where}. These rules will be lost: ${rulesWords(old, ruleSets)}`;
  return confirmed(`Replace ${old.name}?`, detail, "Replace");
}

/**
 * @param {HouseRules} rules @param {RuleSet[]} ruleSets
 * @returns {Promise<{id: string, lasting: boolean} | null>} null if the old ones are to stay
 */
export async function keepOwnRules(rules, ruleSets) {
  const old = rulesCalled(ownRules(), rules.name);
  const differs = old && (old.rules !== rules.rules || !sameOptions(old.options, rules.options));
  if (differs && !(await mayReplace(old, ruleSets, "on this phone"))) return null;
  const { id } = old ?? rules;
  const others = ownRules().filter((own) => own.id !== id);
  return { id, lasting: keep("house-rules", [...others, { ...rules, id }]) };
}

/** @param {HouseRules} rules @param {RuleSet[]} ruleSets */
export async function forgetOwnRules(rules, ruleSets) {
  const detail = `These rules leave this phone: ${rulesWords(rules, ruleSets)} Games that were played by them keep their rules and scores.`;
  if (!(await confirmed(`Forget ${rules.name}?`, detail, "Forget"))) return false;
  keep(
    "house-rules",
    ownRules().filter(({ id }) => id !== rules.id),
  );
  return true;
}
