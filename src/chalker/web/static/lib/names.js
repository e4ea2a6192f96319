// The browser's copy of `referee/names.py`. A test holds the two together.

const INVISIBLE =
  /(?![\t-\r\x85])\p{Cc}|[\xad\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufeff\uffa0]|\u034f|[\ufe00-\ufe0f]/gu;

/** @param {string} text */
function plain(text) {
  return text
    .replace(/[`\u00b4\u02b9\u02bb-\u02bd\u2018-\u201b\u2032]/g, "'")
    .replace(/[\u201c-\u201f\u2033]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");
}

/** A name as it is compared. @param {string} name */
export function nameKey(name) {
  const wide = plain(name.replace(INVISIBLE, "")).normalize("NFKD");
  // By way of capitals, so that ß is ss.
  const small = plain(wide.toLowerCase().toUpperCase().toLowerCase());
  const letters = small.replaceAll("ς", "σ").replaceAll("i\u0307", "i");
  return letters
    .replace(/[\s\x85]+/g, " ")
    .trim()
    .normalize("NFKC");
}
