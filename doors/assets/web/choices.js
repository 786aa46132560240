// What the screen asks for: the kit writes a choice as "[P]lay", "[Q] Go home" or "[1-4] Answer".

import { BLACK } from "./screen.js";
import { phrasesOf } from "./words.js";

/** @import {Place, Row, Screen} from "./screen.js" */
/**
 * @typedef {object} Choice
 * @property {string[]} keys  Several, for a range.
 * @property {string} label
 * @property {number} x
 * @property {number} width
 */

const CHOICE = /\[(Enter|Esc|[!-~]|\d-\d|[A-Z]-[A-Z])\](?!:)([^[]*)/g;

/** @param {Row} row @param {boolean} isPlain @returns {Choice[]} */
export function choicesOn(row, isPlain) {
  return phrasesOf(row).flatMap((phrase) => {
    const cells = row.slice(phrase.x, phrase.x + phrase.width);
    const letterEach = cells.map(({ glyph }) => (glyph.length === 1 ? glyph : "_")).join("");
    return [...letterEach.matchAll(CHOICE)]
      .filter(({ index }) => isPlain || cells[index].ink !== cells[index + 1].ink) // A key is lit.
      .map(({ 0: whole, 1: name, index }) => {
        const words = cells.slice(index + name.length + 2, index + whole.length);
        const rest = words.map(({ glyph }) => glyph).join("").replace(/:?\s*$/, "");
        return {
          keys: keysNamed(name),
          label: /^\S/.test(rest) ? name + rest : rest.trim(),
          x: phrase.x + index,
          width: whole.trimEnd().length,
        };
      });
  });
}

/** The one key whose choice is written here. @param {Screen} screen @param {Place} place */
export function keyAt(screen, { x, y }) {
  const choices = choicesOn(screen.rows[y], screen.isPlain);
  const choice = choices.find((each) => x >= each.x && x < each.x + each.width);
  return choice?.keys.length === 1 ? choice.keys[0] : null;
}

/** Whether the cursor is at a prompt for text, and not at a menu. @param {Screen} screen */
export function wantsText(screen) {
  const { x, y } = screen.cursor;
  const row = screen.rows[y];
  const phrases = phrasesOf(row);
  if (screen.isPlain) {
    const prompt = phrases.map(({ text }) => text).join(" ");
    return /[:?>]/.test(prompt) && !/\[\D\]|\[Enter\]|\[.-.\]|choice \[/.test(prompt);
  }
  const isOnABand = row[x]?.glyph === " " && row[x].paper !== BLACK && row[0].paper === BLACK;
  return isOnABand && phrases.length > 0 && phrases.every((phrase) => phrase.x < x);
}

/** @param {string} name */
function keysNamed(name) {
  if (name[1] !== "-") return [name === "Esc" ? "Escape" : name];
  const first = name.charCodeAt(0);
  return Array.from({ length: name.charCodeAt(2) - first + 1 }, (_, at) => String.fromCharCode(first + at));
}
