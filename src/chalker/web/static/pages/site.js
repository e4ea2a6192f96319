// What every page with a masthead does.

import { $, counted, fill, h } from "../lib/dom.js";
import { namesStarting, recall, switchTheme } from "../lib/storage.js";

$("#theme").addEventListener("click", switchTheme);
for (const button of document.querySelectorAll(".print")) {
  button.addEventListener("click", () => print());
}

// Only a game's pad sends its plays, so wherever its scorer turns up, lead them back to it.
fill(
  $("#unsent-elsewhere"),
  namesStarting("outbox:").map((name) => {
    const { changes, teams } = recall(name);
    return h(
      "p",
      { class: "notice" },
      `This phone has ${counted(changes.length, "unsent play")} in ${teams}. `,
      h("a", { href: `/games/${name.slice("outbox:".length)}/pad` }, "Open that game"),
    );
  }),
);
