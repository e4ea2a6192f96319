// Choosing the encoding of a file that is not Unicode.

import { h } from "../lib/dom.js";

const ENCODINGS = {
  "": "Automatic",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "mac-roman": "Older Mac",
  cp932: "Japanese",
  cp949: "Korean",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
};

/** @param {string} [chosen] @param {(encoding: string) => void} [choose] */
export function encodingChoice(chosen, choose) {
  const options = Object.entries(ENCODINGS).map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words, value && ` (${value})`),
  );
  const select = h("select", { onchange: () => choose?.(select.value) }, options);
  return h("label", {}, "Encoding", select);
}

/** @param {string} encoding */
export function readAs(encoding) {
  return `The file is not Unicode, so it was read as ${encoding}.`;
}
