// The organiser saves house rules for everyone, and anyone else for their own phone.

import { refusedAs, server } from "../../lib/api.js";
import { confirmed } from "../../lib/dialogs.js";
import { keysFor } from "../../lib/keys.js";
import { mayReplace, rulesCalled, rulesWords } from "./saved-rules.js";

export async function clubRules() {
  return (await server("GET /api/house-rules", {})).house_rules;
}

/** @type {import("./game-form.js").Keeper["check"]} */
export async function saveHouseRules(rules, ruleSets) {
  const shared = keysFor().length > 0;
  const saved = await (shared ? saveForEveryone : checkForThisPhone)(rules, ruleSets);
  return saved && { saved, shared };
}

/** @param {NamedRules} rules @param {RuleSet[]} ruleSets */
async function saveForEveryone(rules, ruleSets) {
  /** @param {boolean} replace */
  const save = (replace) =>
    server("POST /api/house-rules", { body: { ...rules, replace }, keys: keysFor() });
  return save(false).catch(async (error) => {
    const taken = refusedAs(error, "rules-name-taken");
    if (!taken) throw error;
    return (await mayReplace(taken.house_rules, ruleSets, "in the club")) ? save(true) : null;
  });
}

/** @param {NamedRules} rules @param {RuleSet[]} ruleSets */
async function checkForThisPhone(rules, ruleSets) {
  const checked = await server("POST /api/house-rules/check", { body: rules });
  const clubs = rulesCalled(await clubRules(), checked.name);
  if (!clubs) return checked;
  const detail = `They stay as they are: ${rulesWords(clubs, ruleSets)} Yours would be offered beside them, on this phone.`;
  const both = await confirmed(`The club has rules called ${clubs.name}`, detail, "Keep both");
  return both ? checked : null;
}
