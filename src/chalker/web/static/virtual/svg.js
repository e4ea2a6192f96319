// Building pictures, as lib/dom.js builds elements.

import { fill } from "../lib/dom.js";

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Child | Child[])} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, ...children);
  return element;
}
