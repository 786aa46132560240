// One call: its line, and the screen that it draws on.

import { AnsiParser } from "./ansi.js";
import { choicesOn } from "./choices.js";
import { Line } from "./line.js";
import { Screen } from "./screen.js";

/** @import {Place, Row, Size} from "./screen.js" */
/**
 * @typedef {object} TerminalListener
 * @property {() => void} opened
 * @property {() => void} changed
 * @property {() => Promise<void>} queried  The answer waits for this.
 * @property {(ending: import("./line.js").Ending) => void} closed
 */

export class Terminal {
  /** @type {Row | null} Where the cursor was at the last key. */ #lastTypedOn = null;
  /** @type {Row | null} The last prompt that has been left behind. */ #answered = null;
  #line;

  /** @param {Size} size @param {TerminalListener} listener */
  constructor(size, listener) {
    this.screen = new Screen(size);
    const parser = new AnsiParser(this.screen, async (report) => {
      await listener.queried();
      this.#line.send(report);
    });
    this.#line = new Line({
      opened: () => {
        this.#line.reportSize(this.screen.size);
        listener.opened();
      },
      received: (bytes) => {
        parser.feed(bytes);
        if (this.#cursorRow !== this.#lastTypedOn) this.#answered = this.#lastTypedOn;
        listener.changed();
      },
      closed: listener.closed,
    });
  }

  get isOpen() {
    return this.#line.isOpen;
  }

  /** In plain text, those above the last answer belong to an earlier question. */
  get choices() {
    const { rows, isPlain } = this.screen;
    const first = isPlain && this.#answered ? rows.indexOf(this.#answered) + 1 : 0;
    return this.isOpen ? rows.slice(first).flatMap((row) => choicesOn(row, isPlain)) : [];
  }

  /** @param {string} keys */
  send(keys) {
    this.#lastTypedOn = this.#cursorRow;
    this.#line.send(keys);
  }

  /** @param {Size} size */
  resize(size) {
    if (size.columns === this.screen.size.columns && size.rows === this.screen.size.rows) return;
    this.screen.resize(size);
    this.#line.reportSize(size);
  }

  get #cursorRow() {
    return this.screen.rows[this.screen.cursor.y];
  }
}

/** As xterm reports one. The kit takes it even if it never asked for clicks. @param {Place} place */
export function clickAt({ x, y }) {
  return `\x1b[<0;${x + 1};${y + 1}M`;
}
