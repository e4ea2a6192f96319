// The washers board: one tap a throw.

import { button, fill, h, times } from "../../lib/dom.js";
import { SIDES, washer } from "../../lib/sides.js";
import { askKnockIn } from "./knock-in.js";
import { askWholeRound } from "./whole-round.js";

/** @param {View} view @param {Referee} referee @param {boolean} onePlay only single throws */
export function washersInput(view, referee, onePlay) {
  const board = /** @type {WashersView} */ (view.washers);
  let stale = false;
  let opened = false;

  /** @param {string} play @param {string} label */
  const send = (play, label) => referee.send({ kind: "play", body: { play }, label });
  const heaps = () =>
    SIDES.map((side) => h("span", { class: `in-hole ${side.toLowerCase()}`, role: "img" }));

  const rows = board.holes.map(({ value }) => {
    const hole = button(h("span", {}, value), () => send(`${value}`, `${value}`), {
      class: "hole",
      "data-repeats": !onePlay,
      "aria-label": `In the ${value}`,
    });
    const [a, b] = heaps();
    return { hole, heaps: [a, b], element: h("div", { class: "hole-row" }, a, hole, b) };
  });
  const lying = heaps();
  const knockIn = button("Knock-in", () => askKnockIn(view, stale, referee));
  const wholeRound = button("Whole round", () => askWholeRound(view, stale, referee), {
    hidden: onePlay,
  });
  const restMissed = () => referee.send({ kind: "rest-missed", body: {}, label: "Rest missed" });
  const drawn = h(
    "div",
    { class: "board", role: "group", "aria-label": "The board" },
    rows.map((row) => row.element).reverse(),
    h("div", { class: "lying" }, lying[0], h("span", {}, "on the board"), lying[1]),
  );
  drawn.style.gridTemplateRows = `repeat(${rows.length}, minmax(44px, 1fr)) auto`;
  const element = h(
    "div",
    { class: "play" },
    drawn,
    h(
      "div",
      { class: `buttons ${onePlay ? "one-play" : ""}` },
      knockIn,
      button("Off or foul", () => send("x", "Off"), { "data-repeats": !onePlay }),
      wholeRound,
      button("Miss", () => send("0", "Miss"), { class: "big primary", "data-repeats": !onePlay }),
      button("Rest missed", restMissed, { class: "big", hidden: onePlay }),
    ),
  );

  return {
    element,
    /** @param {View} latest @param {boolean} behind */
    show(latest, behind) {
      view = latest;
      stale = behind;
      const { holes, on_board, in_hand, throws } = view.washers ?? board;
      holes.forEach(({ value, washers, cancelled, answer }, n) => {
        rows[n].hole.classList.toggle("answer", answer && !stale);
        rows[n].heaps.forEach((heap, i) => {
          const note = cancelled ? `, ${cancelled} cancelled` : "";
          showHeap(heap, i, washers[i], cancelled, `in the ${value}${note}`);
        });
      });
      for (const [i, heap] of lying.entries()) showHeap(heap, i, on_board[i], 0, "on the board");
      // With plays unsent, the view cannot say what is possible, so everything is offered.
      knockIn.disabled = !stale && !on_board.some(Boolean);
      wholeRound.disabled = !stale && in_hand.some((held) => held < throws);
      if (opened || element.hidden) return;
      opened = true;
      if (referee.draft?.entry("knock-in")) askKnockIn(view, stale, referee);
      if (referee.draft?.entry("round")) askWholeRound(view, stale, referee);
    },
  };

  /** @param {HTMLElement} heap @param {number} i @param {number} count @param {number} cancelled @param {string} where */
  function showHeap(heap, i, count, cancelled, where) {
    fill(
      heap,
      times(count, (n) => washer(SIDES[i], n < cancelled ? "cancelled" : "")),
    );
    heap.ariaLabel = `${view.throwers[i]} has ${count} ${where}`;
    heap.ariaHidden = count ? null : "true";
  }
}
