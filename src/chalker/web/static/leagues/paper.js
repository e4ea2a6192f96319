// Prints a sheet on one page, in the largest type that lets it fit.

import { $ } from "../lib/dom.js";

// What A4 and US Letter both have inside their margins, in CSS pixels.
const WIDTH = 710;
const HEIGHT = 960;
const LARGEST = 16;
const SMALLEST = 6;

const paper = $(".paper");

addEventListener("beforeprint", () => {
  paper.style.width = `${WIDTH}px`;
  for (let size = LARGEST; size >= SMALLEST; size -= 0.25) {
    paper.style.fontSize = `${size}px`;
    if (paper.offsetHeight <= HEIGHT) break;
  }
});
addEventListener("afterprint", () => paper.removeAttribute("style"));
