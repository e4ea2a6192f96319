// The two ways to enter washers. Where their order cannot matter, counting them is the usual one.

import { button, fill, h } from "../../lib/dom.js";
import { tallyInput } from "./tally.js";
import { throwsInput } from "./throws.js";

/** @param {View} view @param {Referee} referee @param {boolean} onePlay only single throws @returns {Input} */
export function washersInput(view, referee, onePlay) {
  const { draft } = referee;
  if (!view.washers?.any_order || !draft) return throwsInput(view, referee, onePlay);
  let counting = !draft.byThrow && !begun(view);

  /** @param {boolean} byThrow */
  const choose = (byThrow) => () => {
    tally.begin();
    draft.byThrow = byThrow;
    counting = !byThrow;
    referee.redraw?.();
  };
  const tally = tallyInput(view, referee, { other: button("Throw by throw", choose(true)) });
  const throws = throwsInput(view, referee, false, choose(false));
  const element = h("div", { class: "either" });

  return {
    element,
    get counting() {
      return counting;
    },
    show(latest, stale) {
      // Nothing half entered is hidden, and a round that has begun is finished throw by throw.
      if (draft.entry("tally")) counting = true;
      else if (draft.entry("knock-in")) counting = false;
      else if (!stale) counting = !draft.byThrow && !begun(latest);
      const shown = counting ? tally : throws;
      if (element.firstChild !== shown.element) fill(element, shown.element);
      shown.element.hidden = element.hidden;
      shown.show(latest, stale);
    },
  };
}

/** @param {View} view */
function begun({ washers, winner }) {
  return !winner && Boolean(washers?.in_hand.some((held) => held < washers.throws));
}
