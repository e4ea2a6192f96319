// A league night at the club: who is called to which board, and the secretary's way to open one.

import { server } from "../lib/api.js";
import { confirmed, dialog, telling } from "../lib/dialogs.js";
import { $, button, counted, h } from "../lib/dom.js";
import { keysFor } from "../lib/keys.js";

const path = { league: $("#league").dataset.league ?? "" };

async function open() {
  const { nights } = await server("GET /api/leagues/{league}/night", { path });
  if (!nights.length) throw new Error("no fixture is waiting to be played");
  const night = h(
    "select",
    {},
    nights.map((one) =>
      h("option", {}, `${one.title}: ${counted(one.fixtures.length, "fixture")}`),
    ),
  );
  const call = async () => {
    const body = { fixtures: nights[night.selectedIndex].fixtures };
    await server("PUT /api/leagues/{league}/night", { path, body, keys: keysFor() });
    box.close();
  };
  const box = dialog(
    "Open league night",
    h("p", {}, "Its fixtures are called to the club's free boards, and shown on the TV."),
    h("label", {}, "Night", night),
    button("Call them to the boards", telling(call), { class: "primary" }),
  );
}

async function close() {
  const detail = "No more games are called. Those that have begun can be played out.";
  if (await confirmed("Close league night?", detail, "Close it"))
    await server("DELETE /api/leagues/{league}/night", { path, keys: keysFor() });
}

document.addEventListener("click", (event) => {
  const asked = event.target instanceof Element && event.target.closest("[data-night]");
  if (asked) telling(asked.getAttribute("data-night") === "open" ? open : close)(event);
});
