type RuleSet = Api["RuleSetView"];
type HouseRules = Api["HouseRulesView"];
/** A rule set, and the options that differ from its own. */
type ChosenRules = Pick<Api["NewGame"], "rules"> & Pick<HouseRules, "options">;
type NamedRules = ChosenRules & { name: string };
/** Rules, and answers to lay over them, for the referee to make a house rules form of. */
type FormQuestion = ChosenRules & { answers?: Record<string, string> };
type HouseOption = Api["OptionField"] & { usual: string; asked: boolean };
