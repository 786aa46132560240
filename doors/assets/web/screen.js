// The terminal's cells and cursor. It knows no escape code, and draws nothing.

import { widthOf } from "./widths.js";

/**
 * The glyph is "" in the second column of a wide character. Colours count from 0, in ANSI's order.
 * @typedef {Readonly<{glyph: string, ink: number, paper: number}>} Cell
 * @typedef {Cell[]} Row  It stays the same object while it scrolls, until the screen is cleared.
 * @typedef {{columns: number, rows: number}} Size
 * @typedef {{x: number, y: number}} Place
 */

export const BLACK = 0;
export const GREY = 7;
/** @type {Cell} */
export const BLANK = { glyph: " ", ink: GREY, paper: BLACK };
const MOST_SCROLLED_OFF = 100; // rows
const LONGEST_GLYPH = 16; // in code units, with its marks

export class Screen {
  /** @type {Row[]} */ rows = [];
  /** @type {Row[]} Kept so that what scrolls by quickly can still be read out. */
  scrolledOff = [];
  /** @type {Place} After the last column, x is the number of columns. */
  cursor = { x: 0, y: 0 };
  ink = GREY;
  paper = BLACK;
  /** Whether it shows plain text, printed line after line, and not a painted picture. */
  isPlain = true;

  /** @param {Size} size */
  constructor(size) {
    this.size = size;
    this.clear();
  }

  clear() {
    this.rows = Array.from({ length: this.size.rows }, () => this.#blankRow());
    this.scrolledOff = [];
  }

  /** @param {Size} size */
  resize(size) {
    this.size = size;
    while (this.cursor.y >= size.rows) {
      this.#scroll();
      this.cursor.y -= 1;
    }
    this.rows = Array.from({ length: size.rows }, (_, y) => this.rows[y] ?? []);
    for (const row of this.rows) {
      row.splice(size.columns);
      row.push(...this.#blankRow().slice(row.length));
    }
    this.moveTo(this.cursor.x, this.cursor.y);
  }

  /** @param {number} x @param {number} y */
  moveTo(x, y) {
    this.cursor = {
      x: Math.max(0, Math.min(x, this.size.columns - 1)),
      y: Math.max(0, Math.min(y, this.size.rows - 1)),
    };
  }

  lineFeed() {
    if (this.cursor.y + 1 < this.size.rows) this.cursor.y += 1;
    else this.#scroll();
  }

  eraseRestOfRow() {
    const { x, y } = this.cursor;
    this.#breakWideGlyph(x);
    this.rows[y].fill({ ...BLANK, paper: this.paper }, x);
  }

  /** @param {string} character */
  print(character) {
    const width = widthOf(character);
    if (width === 0) {
      this.#addMark(character);
      return;
    }
    if (this.cursor.x + width > this.size.columns) {
      this.cursor.x = 0;
      this.lineFeed();
    }
    for (const glyph of [character, ""].slice(0, width)) {
      this.#breakWideGlyph(this.cursor.x);
      this.rows[this.cursor.y][this.cursor.x] = { glyph, ink: this.ink, paper: this.paper };
      this.cursor.x += 1;
    }
  }

  /** @param {string} mark */
  #addMark(mark) {
    const row = this.rows[this.cursor.y];
    const x = this.cursor.x - (row[this.cursor.x - 1]?.glyph === "" ? 2 : 1);
    if (x >= 0 && row[x].glyph.length < LONGEST_GLYPH) {
      row[x] = { ...row[x], glyph: row[x].glyph + mark };
    }
  }

  /** Half of one can't be shown. @param {number} x */
  #breakWideGlyph(x) {
    const row = this.rows[this.cursor.y];
    const first = row[x]?.glyph === "" ? x - 1 : x;
    if (row[first + 1]?.glyph === "") row.fill({ ...row[first], glyph: " " }, first, first + 2);
  }

  #scroll() {
    this.scrolledOff = [...this.scrolledOff, this.rows[0]].slice(-MOST_SCROLLED_OFF);
    this.rows = [...this.rows.slice(1), this.#blankRow()];
  }

  /** @returns {Row} */
  #blankRow() {
    return Array.from({ length: this.size.columns }, () => BLANK);
  }
}
