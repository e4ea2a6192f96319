// What every page with a masthead does.

import { $ } from "../lib/dom.js";
import { switchTheme } from "../lib/storage.js";
import { sendOtherGames } from "../live/elsewhere.js";

$("#theme").addEventListener("click", switchTheme);
for (const button of document.querySelectorAll(".print")) {
  button.addEventListener("click", () => print());
}
sendOtherGames($("#unsent-elsewhere"));
