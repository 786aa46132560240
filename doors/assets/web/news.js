// What is new on the screen since it was last told, for a voice or a screen reader.

import { BLACK } from "./screen.js";
import { phrasesOf } from "./words.js";

/** @import {Row, Screen} from "./screen.js" */
/** @import {Phrase} from "./words.js" */

const CLOCK = /\d+:\d\d/;

export class News {
  /** @type {WeakMap<Row, Phrase[]>} */
  #told = new WeakMap();

  /**
   * If no word is new, it is whatever a bar has moved onto.
   * @param {Screen} screen
   * @returns {string[]} A line for each row that has any.
   */
  take(screen) {
    const written = [];
    const lit = [];
    for (const row of [...screen.scrolledOff, ...screen.rows]) {
      const before = this.#told.get(row) ?? [];
      const phrases = phrasesOf(row);
      this.#told.set(row, phrases);
      written.push(asLine(phrases.map((phrase) => newPart(phrase, before))));
      lit.push(asLine(phrases.filter((phrase) => isNewlyLit(phrase, before)).map(({ text }) => text)));
    }
    return (written.some(Boolean) ? written : lit).filter(Boolean);
  }
}

/** @param {Phrase} phrase @param {Phrase[]} before */
function newPart({ text, x }, before) {
  if (before.some((old) => old.text.replace(CLOCK, "") === text.replace(CLOCK, ""))) return "";
  const old = before.find((each) => each.x === x)?.text ?? "";
  if (old.startsWith(text)) return ""; // Typing has been erased.
  const added = text.startsWith(old) ? text.slice(old.length).trim() : text;
  return /^\*+$/.test(added) ? "" : added; // Stars are a password.
}

/** @param {Phrase} phrase @param {Phrase[]} before */
function isNewlyLit({ text, paper }, before) {
  return paper !== BLACK && before.some((old) => old.text === text && old.paper !== paper);
}

/** "[P]lay" is said as "P, Play", and "[Q] Stop" as "Q, Stop". @param {string[]} phrases */
function asLine(phrases) {
  return phrases
    .filter(Boolean)
    .join(", ")
    .replace(/\[(\w)\](?=\p{L})/gu, "$1, $1")
    .replace(/\[\?\]/g, "Question mark,")
    .replace(/\[\*\]/g, "Star,")
    .replace(/\[!\]/g, "Exclamation mark,")
    .replace(/\[(\w)-(\w)\]/g, "$1 to $2,")
    .replace(/\[(\w|Enter|Esc|Arrows)\] /g, "$1, ");
}
