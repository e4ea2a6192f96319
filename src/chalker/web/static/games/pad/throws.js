// Washers throw by throw: one tap for each.

import { button, fill, h, times } from "../../lib/dom.js";
import { SIDES, washer } from "../../lib/sides.js";
import { closestInput, nearWords } from "./closest.js";
import { equipment, face, holeWord } from "./equipment.js";
import { askKnockIn } from "./knock-in.js";
import { askWholeRound } from "./whole-round.js";

/** @param {View} view @param {Referee} referee @param {boolean} onePlay only single throws @param {() => void} [toCounts] turns the pad over to counting rounds */
export function throwsInput(view, referee, onePlay, toCounts) {
  const board = /** @type {WashersView} */ (view.washers);
  let stale = false;
  let opened = false;

  /** @param {string} play @param {string} label */
  const send = (play, label) => referee.send({ kind: "play", body: { play }, label });
  const heaps = () =>
    SIDES.map((side) => h("span", { class: `in-hole ${side.toLowerCase()}`, role: "img" }));

  const rows = board.holes.map((place) => {
    const hole = button(face(place), () => send(`${place.value}`, holeWord(place)), {
      class: "hole",
      "data-repeats": !onePlay,
      "aria-label": `In the ${holeWord(place)}`,
    });
    return { hole, heaps: heaps() };
  });
  const lying = heaps();
  const knockIn = button("Knock-in", () => askKnockIn(view, stale, referee));
  const wholeRound = button(
    "Whole round",
    toCounts ?? (() => askWholeRound(view, stale, referee)),
    {
      hidden: onePlay,
    },
  );
  const dead = button("Off or foul", () => send("x", "Off"), { "data-repeats": !onePlay });
  const miss = button("Miss", () => send("0", "Miss"), {
    class: "big primary",
    "data-repeats": !onePlay,
  });
  const restMissed = button(
    "Rest missed",
    () => referee.send({ kind: "rest-missed", body: {}, label: "Rest missed" }),
    { class: "big", hidden: onePlay },
  );
  const closest =
    board.closest && closestInput(board, (near) => send(`near=${near}`, nearWords(near)));
  const element = h(
    "div",
    { class: "play" },
    equipment(
      board.holes,
      (_, n) => [rows[n].heaps[0], rows[n].hole, rows[n].heaps[1]],
      h("div", { class: "lying" }, lying[0], h("span", {}, lyingWords(board)), lying[1]),
    ),
    closest?.element,
    h("div", { class: `buttons ${onePlay ? "one-play" : ""}` }, [
      knockIn,
      dead,
      wholeRound,
      miss,
      restMissed,
    ]),
  );

  return {
    element,
    /** @param {View} latest @param {boolean} behind */
    show(latest, behind) {
      view = latest;
      stale = behind;
      const now = view.washers ?? board;
      const { holes, on_board, in_hand, throws } = now;
      holes.forEach((hole, n) => {
        const { washers, cancelled, answer, lifted } = hole;
        rows[n].hole.classList.toggle("answer", answer && !stale);
        rows[n].heaps.forEach((heap, i) => {
          const where = `in the ${holeWord(hole)}`;
          showHeap(heap, i, where, washers[i], cancelled, lifted?.[i]);
        });
      });
      for (const [i, heap] of lying.entries()) showHeap(heap, i, lyingWords(board), on_board[i]);
      // With plays unsent, the view cannot say what is possible, so everything is offered.
      const measuring = !stale && Boolean(now.closest?.waiting);
      for (const one of [dead, miss, restMissed, ...rows.map((row) => row.hole)])
        one.disabled = measuring;
      knockIn.disabled = measuring || (!stale && !on_board.some(Boolean));
      wholeRound.disabled = !stale && in_hand.some((held) => held < throws);
      closest?.show(stale ? [throws, throws] : measuring ? on_board : [0, 0]);
      closest?.element.classList.toggle("due", measuring);
      if (opened || element.hidden) return;
      opened = true;
      if (referee.draft?.entry("knock-in")) askKnockIn(view, stale, referee);
      if (referee.draft?.entry("round")) askWholeRound(view, stale, referee);
    },
  };

  /** @param {HTMLElement} heap @param {number} i @param {string} where @param {number} count */
  function showHeap(heap, i, where, count, cancelled = 0, lifted = 0) {
    fill(
      heap,
      times(count, (n) => washer(SIDES[i], n < cancelled ? "cancelled" : "")),
      times(lifted, () => washer(SIDES[i], "lifted")),
    );
    const notes = [cancelled && `${cancelled} cancelled`, lifted && `${lifted} lifted`];
    const has = `${view.throwers[i]} has ${count} ${where}`;
    heap.ariaLabel = [has, ...notes.filter(Boolean)].join(", ");
    heap.ariaHidden = count + lifted ? null : "true";
  }
}

/** Where places have names, the board may be one of them, or there may be none. @param {WashersView} washers */
function lyingWords({ holes }) {
  return holes[0].name || holes.length === 1 ? "lying outside" : "on the board";
}
