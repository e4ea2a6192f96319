// A line that was typed for one player, and may hold several.

import { dialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";

/** @param {string} line */
export function namesIn(line) {
  return line.split(/[,;\t/+&]|\sand\s/i).flatMap((name) => name.trim() || []);
}

/**
 * Whether these names are to be split. It asks if any could be, since "Khan, Mo" is one player.
 * @param {string[]} names @returns {Promise<boolean>}
 */
export async function areSeveral(names) {
  const [first, ...more] = names.filter((name) => namesIn(name).length > 1);
  if (!first) return false;
  const parts = namesIn(first);
  /** @type {string} */
  const chosen = await new Promise((answer) => {
    const box = dialog(
      "One player, or several?",
      h(
        "p",
        {},
        `You wrote “${first.trim()}”${more.length ? `, and ${more.length} more like it` : ""}.`,
      ),
      button(`${parts.length} players: ${parts.join(" · ")}`, () => box.close("several")),
      button("One player", () => box.close("one")),
    );
    box.addEventListener("close", () => answer(box.returnValue));
  });
  if (!chosen) throw new Error("nothing was saved");
  return chosen === "several";
}
