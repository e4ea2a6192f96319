// What every page with a masthead does.

import { sendOtherGames } from "../games/live/elsewhere.js";
import { $ } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";
import { switchTheme } from "../lib/storage.js";

document.body.classList.toggle("organiser", keysFor().length > 0);
$("#theme").addEventListener("click", switchTheme);
for (const button of document.querySelectorAll(".print")) {
  button.addEventListener("click", () => print());
}

// The menus open and close with no script. This only closes one that has been left.
for (const menu of document.querySelectorAll(".masthead details")) {
  const close = () => menu.removeAttribute("open");
  for (const kind of ["pointerdown", "focusin"]) {
    addEventListener(kind, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) close();
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.hasAttribute("open")) return;
    close();
    $("summary", menu).focus();
  });
  addEventListener("pagehide", close); // or Back would show it open
}

sendOtherGames($("#unsent-elsewhere"));
