// Finds text that is cut off, squeezed, too small or under other text, by where its ink falls.
// `scrollers` selects the boxes that a reader expects to scroll.
({ width, scrollers, smallest }) => {
  const SLACK = 1.5;
  const LONGEST_WORD = 20;
  const ARROW = 16; // a select's
  // The woodwork is the picture of a table, with the numbers that are painted on it.
  const NOT_TO_BE_READ = "textarea, title, .woodwork";
  const pen = document.createElement("canvas").getContext("2d");
  const faults = new Set();
  const styles = new Map();
  const style = (one) => styles.get(one) ?? styles.set(one, getComputedStyle(one)).get(one);
  const family = (element) => (element ? [element, ...family(element.parentElement)] : []);
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(NOT_TO_BE_READ) &&
    !family(element).some((one) => style(one).clipPath === "inset(50%)"); // for screen readers

  function report(fault, { element, words }) {
    const name = (one) => one.localName + (one.id ? `#${one.id}` : "") + [...one.classList].map((kind) => `.${kind}`).join("");
    const where = family(element).slice(0, 3).reverse().map(name).join(" ");
    faults.add(`${fault}: "${words.slice(0, 50)}" in ${where}`);
  }

  function measure(element, words) {
    const { fontStyle, fontWeight, fontSize, fontFamily, textTransform } = style(element);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    return pen.measureText(textTransform === "uppercase" ? words.toUpperCase() : words);
  }

  function boxesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  }

  function textOf(node) {
    const [element, words] = [node.parentElement, node.data.trim()];
    const matrix = element.getScreenCTM?.();
    const across = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : element.currentCSSZoom;
    const ink = measure(element, words);
    const upright = !matrix || Math.abs(matrix.b) < 0.01;
    const start = node.data.indexOf(words);
    const lines = boxesOf(node, start, start + words.length).map(({ left, right, top, bottom }) => {
      if (!upright) return { left, right, top, bottom };
      const baseline = top + ink.fontBoundingBoxAscent * scale;
      const [above, below] = [ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent];
      return { left, right, top: baseline - above * scale, bottom: baseline + below * scale };
    });
    const size = Number.parseFloat(style(element).fontSize) * scale;
    const squeezed = element.closest("[textLength]") || (matrix && across < scale * 0.95);
    return { node, element, words, lines, size, squeezed };
  }

  const beyond = (line, box, [near, far]) => line[near] < box[near] - SLACK || line[far] > box[far] + SLACK;
  const ACROSS = ["left", "right"];
  const DOWN = ["top", "bottom"];
  const meet = (one, other) =>
    [ACROSS, DOWN].every(([near, far]) => Math.min(one[far], other[far]) - Math.max(one[near], other[near]) > SLACK);
  const filled = (element) => style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const edged = (element) => style(element).borderLeftWidth !== "0px";
  const floats = (element) => ["absolute", "fixed"].includes(style(element).position);

  /** Follows text outwards through the boxes that hold it, as far as one that scrolls. */
  function checkEdges(text, axis) {
    const outside = (box) => text.lines.some((line) => beyond(line, box, axis));
    let loose = false;
    for (const holder of family(text.element)) {
      const overflow = style(holder)[axis === ACROSS ? "overflowX" : "overflowY"];
      const box = holder.getBoundingClientRect();
      if (["auto", "scroll"].includes(overflow) && holder.matches(scrollers)) {
        const start = box[axis[0]] - (axis === ACROSS ? holder.scrollLeft : holder.scrollTop);
        if (text.lines.some((line) => line[axis[0]] < start - SLACK)) report("cut off", text);
        if (axis === DOWN || !holder.matches("dialog")) return;
      }
      if (overflow !== "visible" && outside(box)) return report("cut off", text);
      const drawn = holder instanceof HTMLElement && holder !== document.body && (filled(holder) || edged(holder));
      if (drawn && !loose && outside(box)) return report("spills out", text);
      loose ||= floats(holder);
    }
    const page = { left: -scrollX, right: width - scrollX, top: -scrollY, bottom: Infinity };
    if (outside(page)) report("off the screen", text);
  }

  function checkWords(text) {
    if (text.lines.length < 2) return;
    for (const { 0: word, index } of text.node.data.matchAll(/[\p{L}\d':]+/gu)) {
      const tops = new Set(boxesOf(text.node, index, index + word.length).map((box) => Math.round(box.top)));
      if (tops.size > 1 && word.length <= LONGEST_WORD) report(`"${word}" is split`, text);
    }
  }

  /** In a drawing, text lies wholly inside a box or wholly outside it. */
  function checkDrawnBoxes(text) {
    for (const rect of text.element.closest("g")?.querySelectorAll(":scope > rect") ?? []) {
      const box = rect.getBoundingClientRect();
      const crosses = (line) => meet(line, box) && (beyond(line, box, ACROSS) || beyond(line, box, DOWN));
      if (text.lines.some(crosses)) report("spills out", text);
    }
  }

  /** A dock or an open menu passes over other text by design. */
  const layerOf = (element) =>
    family(element).find((one) => ["sticky", "fixed"].includes(style(one).position) || one.matches(".places"));

  /** What is left of a text's lines by the boxes that clip it. */
  function inView({ element, lines }) {
    const clips = family(element).filter((one) => style(one).overflow !== "visible");
    const boxes = clips.map((one) => one.getBoundingClientRect());
    const edge = (pick, side, line) => pick(line[side], ...boxes.map((box) => box[side]));
    return lines.map((line) => ({
      left: edge(Math.max, "left", line),
      top: edge(Math.max, "top", line),
      right: edge(Math.min, "right", line),
      bottom: edge(Math.min, "bottom", line),
    }));
  }

  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && shown(node.parentElement)) texts.push(textOf(node));
  }
  const seen = texts.filter((text) => text.lines.length);
  for (const text of seen) {
    if (text.size < smallest - 0.1) report(`only ${Math.round(text.size)} px`, text);
    if (text.squeezed) report("squeezed", text);
    checkEdges(text, ACROSS);
    checkEdges(text, DOWN);
    checkWords(text);
    checkDrawnBoxes(text);
    Object.assign(text, { layer: layerOf(text.element), lines: inView(text) });
  }

  const badges = [...root.querySelectorAll(".badge")].filter(shown);
  seen.forEach((text, at) => {
    const under = (box) => text.lines.some((line) => meet(line, box));
    for (const other of seen.slice(at + 1))
      if (other.layer === text.layer && other.lines.some(under)) report(`overlaps "${other.words.slice(0, 20)}"`, text);
    for (const badge of badges)
      if (floats(badge) && !badge.contains(text.element) && under(badge.getBoundingClientRect()))
        report("under a badge", text);
  });

  for (const element of [...root.querySelectorAll("select")].filter(shown)) {
    const words = element.selectedOptions[0]?.label ?? "";
    const [across, down] = ["paddingLeft", "paddingTop"].map((side) => 2 * Number.parseFloat(style(element)[side]));
    const ink = measure(element, words);
    const lines = Math.round((element.clientHeight - down) / (ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent) - 0.3);
    const room = (element.clientWidth - across - ARROW) * lines;
    if (ink.width > room + SLACK) report("cut off", { element, words });
  }
  if (!seen.length) faults.add("there is no text");
  return [...faults];
};
