// What is new on the screen since it was last told, for a voice or a screen reader.

import { inReadingOrder, rejoined } from "./reading.js";
import { BLACK } from "./screen.js";
import { CLOCK, isNumbering, phrasesOf } from "./words.js";

/** @import {Row, Screen} from "./screen.js" */
/** @import {Phrase} from "./words.js" */

export class News {
  /** @type {WeakMap<Row, Phrase[]>} */
  #told = new WeakMap();

  /**
   * If no word is new, it is whatever a bar has moved onto.
   * @param {Pick<Screen, "rows" | "scrolledOff" | "cursor">} screen
   * @returns {string[]}
   */
  take(screen) {
    const rows = [...screen.scrolledOff, ...screen.rows];
    const written = [];
    const lit = [];
    for (const { row, phrases } of inReadingOrder(rows)) {
      const before = this.#told.get(row) ?? [];
      const isPrompt = row === screen.rows[screen.cursor.y];
      const changed = phrases.filter(
        (phrase, at) =>
          isNew(phrase, before) || (isNumbering(phrase) && isNew(phrases[at + 1], before)),
      );
      written.push(asLine(changed.map((each) => (isPrompt ? typedPart(each, before) : each.text))));
      lit.push(asLine(phrases.filter((each) => isNewlyLit(each, before)).map(({ text }) => text)));
    }
    for (const row of rows) this.#told.set(row, phrasesOf(row));
    return rejoined(written.some(Boolean) ? written : lit);
  }
}

/** A clock's ticking is no news. @param {Phrase | undefined} phrase @param {Phrase[]} before */
function isNew(phrase, before) {
  const text = phrase?.text.replace(CLOCK, "");
  return text !== undefined && before.every((old) => old.text.replace(CLOCK, "") !== text);
}

/** A prompt is not said again for each key. @param {Phrase} phrase @param {Phrase[]} before */
function typedPart({ text, x }, before) {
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
    .replace(/([.!?:]), /g, "$1 ")
    .replace(/\[(\w)\](?=\p{L})/gu, "$1, $1")
    .replace(/\[\?\]/g, "Question mark,")
    .replace(/\[\*\]/g, "Star,")
    .replace(/\[!\]/g, "Exclamation mark,")
    .replace(/\[(\w)-(\w)\]/g, "$1 to $2,")
    .replace(/\[(\w|Enter|Esc|Arrows)\] /g, "$1, ");
}
