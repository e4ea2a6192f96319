// The pad: it draws a view that the referee made, and sends what is tapped. It knows no rule.

import { button, fill, h } from "../lib/dom.js";
import { COLOURS, callWords, hand, mark, roundSoFar, SIDES } from "../lib/sides.js";
import { tableInput } from "./table.js";
import { washersInput } from "./washers.js";

/**
 * @typedef {object} Extras what the page knows and the view does not
 * @property {Child[]} [warning] shown in place of the calls
 * @property {boolean} [stale] the view is behind the taps, or may be
 * @property {string} [undo] what undo would take back, if not the view's last play
 * @property {string} [opening] words for before the first play
 * @property {HTMLElement} [over] shown in place of the board
 * @property {boolean} [watching] nothing can be changed from here
 */

/** The board or table, and its buttons. @param {View} view @param {Referee} referee @param {boolean} [onePlay] */
export function playInput(view, referee, onePlay = false) {
  return view.washers ? washersInput(view.washers, referee, onePlay) : tableInput(view, referee);
}

/** @param {HTMLElement} root @param {View} view @param {Referee} referee */
export function mountPad(root, view, referee) {
  /** @type {Extras} */
  let extras = {};
  /** @type {string | null} */
  let draft = null;
  let said = "";

  const sides = h("section", { class: "sides", "aria-label": "Score" });
  const calls = h("div", { class: "calls", role: "status", tabindex: 0 });
  const input = playInput(view, {
    ...referee,
    say(words) {
      draft = words;
      showCalls();
    },
  });
  const over = h("div", { class: "over", hidden: true });
  const undo = button("", () => referee.send({ kind: "undo", body: {}, label: "Undo" }), {
    class: "undo",
  });
  const pad = h("div", { class: "pad" }, sides, calls, input.element, over, undo);
  fill(root, pad);

  function showCalls() {
    const stepOff = !extras.warning && view.washers?.stepped_off;
    const words = draft ?? (callWords(view.calls) || extras.opening || "");
    const name = stepOff && view.throwers[SIDES.indexOf(stepOff)];
    const content = h(
      "div",
      {},
      extras.warning ?? [name && h("strong", {}, `${name}, step off!`), words],
    );
    if (content.textContent === said) return; // or a screen reader would say it again
    said = content.textContent ?? "";
    calls.className = `calls ${extras.warning ? "warning" : stepOff ? "step-off" : ""}`;
    calls.classList.toggle("wordy", said.length > 95);
    fill(calls, content);
    calls.scrollTop = calls.scrollHeight; // the end of a long call is the part that matters
  }

  return {
    /** @param {View} latest @param {Extras} [more] */
    show(latest, more = {}) {
      view = latest;
      extras = more;
      pad.classList.toggle("stale", Boolean(extras.stale));
      fill(
        sides,
        SIDES.map((_, i) => sideCard(view, i)),
      );
      showCalls();
      input.element.hidden = Boolean(extras.over);
      input.show(view, Boolean(extras.stale));
      over.hidden = !extras.over;
      if (over.firstChild !== extras.over) fill(over, extras.over);
      const what = extras.undo ?? view.undo;
      undo.disabled = !what;
      undo.hidden = Boolean(extras.watching);
      fill(undo, h("span", {}, what ? `↶ Undo ${what}` : "Nothing to undo"));
    },
  };
}

/** @param {View} view @param {number} i */
function sideCard(view, i) {
  const side = SIDES[i];
  const due = view.next === side;
  const hammer = view.table?.hammer === side;
  const badge =
    view.winner === side ? "Won" : hammer ? "Hammer" : due && (view.table ? "First" : "Throws");
  const name = view.winner ? view.teams[i] : view.throwers[i];
  const partner = view.winner ? undefined : view.players[i].find((player) => player !== name);
  return h(
    "div",
    { class: `side ${side.toLowerCase()} ${due || view.winner === side ? "lit" : ""}` },
    h(
      "div",
      { class: "side-name" },
      mark(side),
      h("span", { class: "unseen" }, `${COLOURS[i]}: `),
      h(
        "bdi",
        { class: name.length > 14 ? "long" : null },
        name,
        partner && h("span", { class: "partner" }, ` & ${partner}`),
      ),
      badge && h("span", { class: "badge" }, badge),
    ),
    h(
      "div",
      { class: "side-figures" },
      h(
        "span",
        { class: `side-score ${`${view.score[i]}`.length > 2 ? "long" : ""}` },
        view.score[i],
      ),
      h(
        "span",
        { class: "side-round" },
        roundSoFar(view, i),
        view.washers && !view.winner && hand(view.washers, i),
      ),
    ),
    h("div", { class: `side-need ${view.needs[i]?.length > 18 ? "long" : ""}` }, view.needs[i]),
  );
}
