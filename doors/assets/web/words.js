// The words on a screen, without its art.

/** @import {Cell, Row} from "./screen.js" */
/** @typedef {{text: string, x: number, width: number, paper: number}} Phrase */

const DRAWING = /[\u2500-\u25ff]/; // Unicode keeps its boxes, blocks and shapes together.
export const CLOCK = /\d+:\d\d/;
const CAPITAL = /^\p{Lu}$/u;
const RULES = /[-=_~·∙]{3,}|\(@\)|≡|^(--|==) | ==$/g;

/** A phrase is what two spaces or a drawing part from the rest of its row. @param {Row} row */
export function phrasesOf(row) {
  /** @type {Phrase[]} */
  const phrases = [];
  for (const { 0: run, index: x } of row.map(kindOf).join("").matchAll(/x+( x+)*/g)) {
    const glyphs = row.slice(x, x + run.length).map(({ glyph }) => glyph);
    const text = glyphs.join("").replace(RULES, "").trim();
    phrases.push({ text, x, width: run.length, paper: row[x].paper });
  }
  if (!phrases.some(({ text }) => hasWords(text)) && !isRowOfLetters(phrases)) return [];
  // An answer may be a mere sign, such as "+", but it stands close after its number.
  return phrases.filter(({ text, x }, at) => {
    const before = phrases[at - 1];
    const isAnswer = before && isNumbering(before) && x - before.x - before.width <= 3;
    return text && (hasWords(text) || CAPITAL.test(text) || isAnswer);
  });
}

/** As an answer's number is, with or without its tick or cross. @param {Phrase} phrase */
export function isNumbering({ text }) {
  return /^(\S )?\d\d?$/.test(text);
}

/** @param {Row} row */
export function hasDrawing(row) {
  return row.some(({ glyph }) => DRAWING.test(glyph));
}

/** @param {Phrase[]} phrases */
export function textOf(phrases) {
  return phrases.map(({ text }) => text).join("   ");
}

/** A space, "|" for a drawing or what is hidden, or else "x". @param {Cell} cell */
function kindOf({ glyph, ink, paper }) {
  if (glyph === " ") return " ";
  return DRAWING.test(glyph) || ink === paper ? "|" : "x";
}

/** Art made of letters has only one, as in "vvvvv" or "\o/ ö". @param {string} text */
function hasWords(text) {
  const letters = new Set(text.normalize("NFD").toLowerCase().match(/\p{L}/gu));
  return letters.size > 1 || /\p{N}|\p{Lo}|\[\S\]/u.test(text);
}

/** Such as the doors of a street. @param {Phrase[]} phrases */
function isRowOfLetters(phrases) {
  const capitals = phrases.map(({ text }) => text).filter((text) => CAPITAL.test(text));
  return new Set(capitals).size > 1;
}
