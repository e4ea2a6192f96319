// House rules in an address. What they may say is for the referee to decide.

/** The address of their card on the server. @param {Omit<HouseRules, "id">} house */
export function cardPage({ name, rules, options }) {
  const settings = Object.entries(options).map(([key, value]) => ["set", `${key}=${value}`]);
  return `/rules/${rules}?${new URLSearchParams([["title", name], ...settings])}`;
}

/** The rules after the # of a card's link, whichever site it came from. @param {string} link @returns {NamedRules} */
export function linkedRules(link) {
  const held = new URLSearchParams(link.trim().slice(link.trim().indexOf("#") + 1));
  if (held.getAll("rules").length !== 1)
    throw new Error("it names no game; copy the whole link at the foot of a rules card");
  const settings = held.getAll("set").map((one) => one.split(/=(.*)/s, 2));
  const options = Object.fromEntries(settings.map(([key, value]) => [key, value ?? ""]));
  if (Object.keys(options).length < settings.length) throw new Error("it gives an option twice");
  const name = [...(held.get("title") ?? "").trim()].slice(0, 100).join("");
  return { rules: /** @type {ChosenRules["rules"]} */ (held.get("rules")), options, name };
}
