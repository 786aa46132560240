// The order in which a screen is read.
//
// Read straight across, a newspaper's columns or four books side by side are nonsense. So a row is
// cut into strips wherever art stands between its words, and a strip follows the one above it.

import { hasDrawing, isNumbering, phrasesOf } from "./words.js";

/** @import {Row} from "./screen.js" */
/** @import {Phrase} from "./words.js" */
/** @typedef {{row: Row, phrases: Phrase[], left: number, right: number}} Strip */

const GAUGE = "■"; // It is no wall, as in "Fuel ■■■ 24 gal".

/** @param {Row[]} rows @returns {Strip[]} */
export function inReadingOrder(rows) {
  /** @type {Strip[][]} */
  const columns = [];
  /** @type {Strip[]} */
  let above = [];
  for (const row of rows) {
    const strips = stripsOf(row);
    for (const strip of strips) {
      const [upper, ...others] = overlapping(strip, above);
      const follows = upper && others.length === 0 && overlapping(upper, strips).length === 1;
      const column = follows && columns.find((each) => each.includes(upper));
      if (column) column.push(strip);
      else columns.push([strip]);
    }
    above = strips;
  }
  return columns.flat();
}

/** A sentence that was broken for want of room is joined again. @param {string[]} lines */
export function rejoined(lines) {
  const text = lines.filter(Boolean).join("\n").replace(/(?<=[\p{L},;])\n(?=\p{Ll})/gu, " ");
  return text ? text.split("\n") : [];
}

/** @param {Row} row */
function stripsOf(row) {
  /** @type {Strip[]} */
  const strips = [];
  for (const phrase of phrasesOf(row)) {
    const last = strips.at(-1);
    const right = phrase.x + phrase.width;
    if (last && !isWalledOff(last, phrase)) {
      last.phrases.push(phrase);
      last.right = right;
    } else {
      strips.push({ row, phrases: [phrase], left: phrase.x, right });
    }
  }
  return strips;
}

/** @param {Strip} strip @param {Phrase} next */
function isWalledOff({ row, right, phrases }, next) {
  if (isNumbering(phrases[phrases.length - 1])) return false;
  const gap = row.slice(right - 1, next.x + 1).filter(({ glyph }) => glyph !== GAUGE);
  return hasDrawing(gap) || gap.some(({ paper }) => paper !== next.paper);
}

/** @param {Strip} strip @param {Strip[]} others */
function overlapping(strip, others) {
  return others.filter(({ left, right }) => left < strip.right && strip.left < right);
}
