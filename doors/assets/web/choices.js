// What the screen asks for: the kit writes a choice as "[P]lay", "[Q] Go home" or "[1-4] Answer".

import { phrasesOf } from "./words.js";

/** @import {Place, Row, Screen} from "./screen.js" */
/**
 * @typedef {object} Choice
 * @property {string[]} keys  Several, for a range.
 * @property {string} label
 * @property {number} x
 * @property {number} width
 */

const CHOICE = /\[(Enter|Esc|More|[!-~]|\d-\d|[A-Z]-[A-Z])\](?!:)([^[]*)/g;
/** @type {Record<string, string>} */
const NAMED_KEYS = { Esc: "Escape", More: "Enter" };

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
          label: /^\S/.test(rest) || name === "More" ? name + rest : rest.trim(),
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

/** @param {string} name */
function keysNamed(name) {
  if (name[1] !== "-") return [NAMED_KEYS[name] ?? name];
  const first = name.charCodeAt(0);
  const length = name.charCodeAt(2) - first + 1;
  return Array.from({ length }, (_, at) => String.fromCharCode(first + at));
}
