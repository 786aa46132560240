// The words on a screen, without its art.

/** @import {Row} from "./screen.js" */
/** @typedef {{text: string, x: number, width: number, paper: number}} Phrase */

const DRAWING = /[\u2500-\u25ff]/; // Unicode keeps its boxes, blocks and shapes together.
const RULES = /[-=_~·∙≡]{3,}|^(--|==) | ==$/g;

/** What two spaces or a drawing part from the rest of the row. @param {Row} row */
export function phrasesOf(row) {
  const glyphs = row.map(({ glyph, ink, paper }) => (DRAWING.test(glyph) || ink === paper ? "  " : glyph));
  const outline = glyphs.map((glyph) => ({ " ": " ", "  ": "|" })[glyph] ?? "x").join("");
  /** @type {Phrase[]} */
  const phrases = [...outline.matchAll(/x+( x+)*/g)].map(({ 0: run, index: x }) => ({
    text: glyphs.slice(x, x + run.length).join("").replace(RULES, "").trim(),
    x,
    width: run.length,
    paper: row[x].paper,
  }));
  if (!phrases.some(({ text }) => hasWords(text)) && !isRowOfLetters(phrases)) return [];
  // An answer may be a mere sign, such as "+", but it stands close after its number.
  return phrases.filter(({ text, x }, at) => {
    const before = phrases[at - 1];
    const isAnswer = before && /\d$/.test(before.text) && x - before.x - before.width <= 3;
    return text && (hasWords(text) || /^\p{Lu}$/u.test(text) || isAnswer);
  });
}

/** @param {Row} row */
export function textOf(row) {
  return phrasesOf(row).map(({ text }) => text).join("   ");
}

/** Art made of letters has only one, as in "vvvvv" or "\o/ ö". @param {string} text */
function hasWords(text) {
  const letters = new Set(text.normalize("NFD").toLowerCase().match(/\p{L}/gu));
  return letters.size > 1 || /\p{N}|\p{Lo}|\[\S\]/u.test(text);
}

/** Such as the doors of a street. @param {Phrase[]} phrases */
function isRowOfLetters(phrases) {
  return new Set(phrases.map(({ text }) => text).filter((text) => /^\p{Lu}$/u.test(text))).size > 1;
}
