// A line that was typed for one player, and may hold several.

import { answerTo, dialog } from "../lib/dialogs.js";
import { button, checkLabel, h } from "../lib/dom.js";

/** N/A is left whole. @param {string} line */
export function namesIn(line) {
  return line.split(/[,;\t+&]|\/(?!a\s*$)|\sand\s/i).flatMap((name) => name.trim() || []);
}

/** Those of these names that are to be split. It asks, since "Khan, Mo" is one player. @param {string[]} names */
export async function severalAmong(names) {
  const inDoubt = names.filter((name) => namesIn(name).length > 1);
  if (!inDoubt.length) return [];
  /** @param {string} name */
  const split = (name) => `${namesIn(name).length} players: ${namesIn(name).join(" · ")}`;
  const ticks = inDoubt.map(() => h("input", { type: "checkbox", checked: inDoubt.length === 1 }));
  const box = dialog(
    "One player, or several?",
    inDoubt.length === 1
      ? [
          h("p", {}, `You wrote “${inDoubt[0]}”.`),
          button(split(inDoubt[0]), () => box.close("ticked")),
          button("One player", () => box.close("none")),
        ]
      : [
          h("p", {}, "Tick each line that is more than one player."),
          ...inDoubt.map((name, n) => checkLabel(ticks[n], name)),
          button("Go on", () => box.close("ticked"), { class: "primary" }),
        ],
  );
  const answer = await answerTo(box);
  if (!answer) throw new Error("nothing was saved");
  return inDoubt.filter((_, n) => answer === "ticked" && ticks[n].checked);
}
