// A round entered as the washers lie: count each place, see what it comes to, and call it.

import { why } from "../../lib/dialogs.js";
import { button, counted, fill, h, times } from "../../lib/dom.js";
import { COLOURS, callWords, colourOf, SIDES, scoreText, washer } from "../../lib/sides.js";
import { closestInput } from "./closest.js";
import { Counts } from "./counts.js";
import { equipment, face, holeWord } from "./equipment.js";
import { MOVED_ON, pointsWords } from "./words.js";

const SUMMING_UP = ["round-over", "throws-first", "wins"];
const MOST_DRAWN = 4; // washers on a counter; its figure says the rest

/**
 * @param {View} view @param {Referee} referee
 * @param {{other?: HTMLElement, was?: import("./counts.js").Counted}} more the way to the other input, or a round to correct
 */
export function tallyInput(view, referee, { other, was }) {
  const washers = /** @type {WashersView} */ (view.washers);
  const { draft } = referee;
  let counts = new Counts(washers, was ?? draft?.entry("tally"));
  let stale = false;
  /** What the counts were last ruled against. */
  let against = "";
  let asked = 0;
  /** @type {(() => void)[]} */
  const drawCounters = [];

  /** @param {number} i @param {Api["HoleView"]} hole */
  function counter(i, hole) {
    const [colour, where] = [COLOURS[i].toLowerCase(), holeWord(hole)];
    /** @param {number} by */
    const step = (by) => () => {
      if (counts.add(i, hole.value, by)) changed();
      else referee.say?.(`${COLOURS[i]} has only ${counted(washers.throws, "washer")}.`);
    };
    const more = button("", step(1), {
      class: "more",
      "aria-label": `Add ${colour} in the ${where}`,
    });
    const fewer = button("−", step(-1), {
      class: "fewer",
      "aria-label": `Take ${colour} out of the ${where}`,
    });
    const said = h("output", { class: "unseen" });
    drawCounters.push(() => {
      const count = counts.of(i, hole.value);
      const heap = times(Math.min(count, MOST_DRAWN), () => washer(SIDES[i]));
      fill(more, h("b", { "data-figure": count || "+" }), h("span", {}, count ? heap : COLOURS[i]));
      more.classList.toggle("some", count > 0);
      fewer.disabled = !count;
      const words = `${count} ${colour} in the ${where}`;
      if (said.textContent !== words) fill(said, words);
    });
    const kind = `tally ${SIDES[i].toLowerCase()}`;
    return h("div", { class: kind, "data-repeats": true }, more, fewer, said);
  }

  const drawn = equipment(washers.holes, (hole) => [
    counter(0, hole),
    h("div", { class: "hole" }, face(hole)),
    counter(1, hole),
  ]);
  const closest =
    washers.closest &&
    closestInput(washers, (near) => {
      counts.near = near;
      changed();
    });
  const clear = button("Clear", begin);
  const call = button("", callRound, { class: "big primary" });

  function changed() {
    if (counts.empty) draft?.finish();
    else draft?.keep("tally", counts.toJSON());
    rule();
  }

  function begin() {
    counts = new Counts(washers);
    changed();
  }

  /** Draws the counts, and asks the referee what they come to. */
  async function rule() {
    const mine = ++asked;
    for (const draw of drawCounters) draw();
    closest?.show(counts.rest, counts.near);
    clear.disabled = counts.empty;
    call.disabled = counts.unmeasured;
    const plain = counts.empty ? "Nothing scored" : "Call the round";
    const late = !counts.empty && draft?.late;
    fill(call, counts.unmeasured ? "Tap the closest" : late ? "Call it anyway" : plain);
    if (late) return referee.say?.(MOVED_ON);
    if (counts.empty) return referee.say?.(null);
    if (counts.unmeasured) return referee.say?.("Now tap whose washer lies closest.");
    try {
      const after = await referee.previewRound?.(counts.toJSON());
      if (after && mine === asked) showRuling(after);
    } catch (error) {
      if (mine === asked) referee.say?.(why(error));
    }
  }

  /** With taps unsent the points still hold, but not the score that they would give. @param {View} after */
  function showRuling(after) {
    const round = after.washers?.last_round;
    fill(call, `Call: ${pointsWords(round?.points)}`);
    const reasons = (round?.calls ?? []).filter(({ kind }) => !SUMMING_UP.includes(kind));
    const wins = after.winner ? `, and a win for ${colourOf(after.winner)}` : "";
    const result = `It would be ${scoreText(after.score).replace("–", "\u2011")}${wins}.`;
    referee.say?.(stale ? null : `${callWords(reasons)} ${result}`.trim());
  }

  function callRound() {
    const [body, label, began] = [counts.toJSON(), counts.label(COLOURS), draft?.began];
    if (!was) begin();
    referee.send({ kind: "round", body, label, began });
  }

  draft?.watch(() => {
    counts = new Counts(washers, draft.entry("tally"));
    rule();
  });
  return {
    element: h(
      "div",
      { class: "play" },
      drawn,
      closest?.element,
      h("div", { class: `buttons round ${other ? "" : "only"}` }, clear, other, call),
    ),
    begin,
    /** @param {View} latest @param {boolean} behind */
    show(latest, behind) {
      stale = behind;
      const now = `${latest.plays} ${latest.score} ${latest.teams} ${stale} ${draft?.late}`;
      if (now === against) return;
      against = now;
      rule();
    },
  };
}
