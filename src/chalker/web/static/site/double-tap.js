// On every page, the second half of a double tap does nothing, whatever is under the finger by
// then. A control where a quick repeat is meant, or something around it, has `data-repeats`.
//
// Not a module, so that it is listening before there is anything to tap.
{
  const PAUSE_MS = 450; // from letting go to pressing again
  const FINGER_PX = 32;
  const MOUSE_PX = 5;
  const NAME = "chalker:last-tap";

  /**
   * A key has no `spot`, and a tap on the page before has no `control`.
   * @typedef {{control?: Element, repeats: boolean, spot?: Pair<number>, at: number}} Tap
   */

  /** @type {Tap | null} */
  let last = null;
  /** The press that the next click will come of. @type {{tap: Tap, second: boolean} | null} */
  let pressed = null;

  /** When it happened, not when a slow phone got round to it. @param {Event} event */
  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

  /** @param {Element | null} element */
  const controlOf = (element) => element?.closest("button, a, summary, label") ?? element;

  /** @param {Event} event @param {(tap: Tap, first: Tap) => boolean} follows @param {Pair<number>} [spot] */
  function press(event, follows, spot) {
    const control = /** @type {Element} */ (controlOf(/** @type {Element} */ (event.target)));
    const repeats = Boolean(control.closest("[data-repeats]"));
    const tap = { control, repeats, spot, at: timeOf(event) };
    const second = last !== null && !(repeats && last.repeats) && follows(tap, last);
    pressed = { tap, second };
  }

  /** @param {Tap} tap @param {Tap} first */
  const soonAfter = (tap, first) => Math.abs(tap.at - first.at) < PAUSE_MS;

  /** @param {PointerEvent} event */
  function pointerDown(event) {
    const { clientX: x, clientY: y, pointerType } = event;
    const reach = pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
    /** @param {Tap} tap @param {Tap} first */
    const follows = (tap, first) => {
      const { spot, control } = first;
      if (!spot || !soonAfter(tap, first) || Math.hypot(x - spot[0], y - spot[1]) > reach)
        return false;
      // A neighbour that was there all along is a tap of its own.
      return tap.control === control || controlOf(document.elementFromPoint(...spot)) !== control;
    };
    press(event, follows, [x, y]);
  }

  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    pressed = null;
    if (event.key !== "Enter" && event.key !== " ") return forget();
    const held = event.repeat && event.key === "Enter"; // Space clicks only when it is let go
    press(
      event,
      (tap, first) =>
        held || (!first.spot && tap.control === first.control && soonAfter(tap, first)),
    );
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!pressed || !event.isTrusted) return;
    const { tap, second } = pressed;
    pressed = null;
    if (second) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    remember({ ...tap, repeats: tap.repeats && !second, at: timeOf(event) });
  }

  /** The next page is told too. @param {Tap | null} tap */
  function remember(tap) {
    last = tap;
    try {
      sessionStorage.setItem(NAME, JSON.stringify(tap, ["repeats", "spot", "at"]));
    } catch {
      // Storage is refused, so it holds for this page only.
    }
  }

  /** Typing between two taps makes them two. */
  function forget() {
    if (last) remember(null);
  }

  function recall() {
    try {
      last = JSON.parse(sessionStorage.getItem(NAME) ?? "null");
    } catch {
      last = null;
    }
  }

  addEventListener("pointerdown", pointerDown, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("click", click, true);
  addEventListener("beforeinput", forget, true);
  addEventListener("pageshow", (event) => event.persisted && recall());
  recall();
}
