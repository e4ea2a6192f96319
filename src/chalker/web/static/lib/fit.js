// Making text as large as its box allows. A box's style multiplies its font size by `--fit`.

const STEP = 0.95;

/** @param {HTMLElement} box */
function holds(box) {
  return box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 1;
}

/**
 * Shrinks boxes of a set size together, until their text fits. If it never does they get the class
 * `cramped`, and their style says what gives way.
 * @param {HTMLElement[]} boxes @param {number} least the smallest share of the full size
 */
export function fit(boxes, least) {
  for (const box of boxes) box.classList.remove("cramped");
  for (let scale = 1; scale >= least; scale *= STEP) {
    for (const box of boxes) box.style.setProperty("--fit", scale.toFixed(3));
    if (boxes.every(holds)) return true;
  }
  for (const box of boxes) box.classList.toggle("cramped", !holds(box));
  return false;
}

/** Fits a box again whenever its words or its size change. @param {HTMLElement} box */
export function keepFitted(box) {
  const again = () => fit([box], 0.5);
  new MutationObserver(again).observe(box, { childList: true, subtree: true });
  new ResizeObserver(again).observe(box);
}
