// What the cursor is doing. The kit never says, so it is told from what lies around it.

import { BLACK } from "./screen.js";
import { hasDrawing, phrasesOf, textOf } from "./words.js";

/** @import {Screen} from "./screen.js" */

const MENU = /\[(\D|Enter|More|.-.)\]|choice \[/; // "[5]" alone is a number's default.

/** Not if it was merely left in a picture, or before a menu's bar. @param {Screen} screen */
export function isWorthShowing({ rows, cursor, isPlain }) {
  const row = rows[cursor.y];
  return isPlain || (!hasDrawing(row) && phrasesOf(row).every(({ x }) => x < cursor.x));
}

/** Whether it is at a prompt for text, and not at a menu. @param {Screen} screen */
export function wantsText(screen) {
  const row = screen.rows[screen.cursor.y];
  const words = textOf(phrasesOf(row));
  if (screen.isPlain) return /[:?]/.test(words) && !MENU.test(words);
  const isInField = row[0].paper === BLACK && (row[screen.cursor.x]?.paper ?? BLACK) !== BLACK;
  return isInField && words !== "" && isWorthShowing(screen);
}
