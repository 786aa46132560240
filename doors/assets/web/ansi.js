// Bytes from the host onto a Screen. The codes in the kit's ansi.py act, and any other is skipped.

import { BLACK, GREY } from "./screen.js";

const ESC = "\x1b";
const BELL = "\x07";
const BRIGHT = 8;
const LONGEST_SEQUENCE = 256; // characters, after which it is taken to have lost its end
const UNFINISHED = /^(\[[ -?]*|[ -/]+)$/; // It has yet to get its final character.
const OPENS_A_STRING = "]PX^_"; // such as a window's title

export class AnsiParser {
  #decoder = new TextDecoder();
  /** @type {string | null} What has come since an ESC. */
  #sequence = null;
  #color = GREY;
  #paper = BLACK;
  #isBold = false;
  #isReversed = false;
  #screen;
  #answer;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {(report: string) => void} answer  Takes the reply to "Where is the cursor?"
   */
  constructor(screen, answer) {
    this.#screen = screen;
    this.#answer = answer;
  }

  /** @param {Uint8Array} bytes  They may end in the middle of a character or a code. */
  feed(bytes) {
    for (const character of this.#decoder.decode(bytes, { stream: true })) {
      if (character === ESC) this.#sequence = "";
      else if (/\p{Cc}/u.test(character)) this.#control(character);
      else if (this.#sequence === null) this.#screen.print(character);
      else this.#continue(this.#sequence + character);
    }
  }

  /** @param {string} character */
  #control(character) {
    const screen = this.#screen;
    const { x, y } = screen.cursor;
    if (character === "\r") screen.moveTo(0, y);
    else if (character === "\n") screen.lineFeed();
    else if (character === "\b") screen.moveTo(x - 1, y);
    else if (character === BELL) this.#sequence = null;
  }

  /** @param {string} sequence */
  #continue(sequence) {
    const isUnfinished = UNFINISHED.test(sequence) || OPENS_A_STRING.includes(sequence[0]);
    this.#sequence = isUnfinished && sequence.length < LONGEST_SEQUENCE ? sequence : null;
    const code = /^\[([0-9;]*)([A-Za-z])$/.exec(sequence);
    if (code) this.#obey(code[2], code[1].split(";").map(Number));
  }

  /** @param {string} command @param {number[]} numbers */
  #obey(command, numbers) {
    const screen = this.#screen;
    const { x, y } = screen.cursor;
    const [first, second = 0] = numbers;
    if (command === "H") screen.moveTo(second - 1, first - 1);
    else if (command === "C") screen.moveTo(x + (first || 1), y);
    else if (command === "J" && first === 2) screen.clear();
    else if (command === "K" && first === 0) screen.eraseRestOfRow();
    else if (command === "m") this.#setColors(numbers);
    else if (command === "n" && first === 6) {
      this.#answer(`${ESC}[${y + 1};${Math.min(x + 1, screen.size.columns)}R`);
    }
    // Plain text is begun with a reset and a clear screen, and has no code after that.
    if (command === "J") screen.isPlain = true;
    else if (numbers.some(Boolean) && command !== "n") screen.isPlain = false;
  }

  /** @param {number[]} codes */
  #setColors(codes) {
    for (const code of codes) {
      if (code === 38 || code === 48) break; // The numbers after it are a colour that we lack.
      if (code === 0) this.#reset();
      else if (code === 1) this.#isBold = true;
      else if (code === 7) this.#isReversed = true;
      else if (code >= 30 && code <= 37) this.#color = code - 30;
      else if (code >= 40 && code <= 47) this.#paper = code - 40;
      else if (code >= 90 && code <= 97) this.#color = code - 90 + BRIGHT;
      else if (code >= 100 && code <= 107) this.#paper = code - 100 + BRIGHT;
    }
    const ink = this.#isBold ? this.#color | BRIGHT : this.#color;
    this.#screen.ink = this.#isReversed ? this.#paper : ink;
    this.#screen.paper = this.#isReversed ? ink : this.#paper;
  }

  #reset() {
    this.#color = GREY;
    this.#paper = BLACK;
    this.#isBold = false;
    this.#isReversed = false;
  }
}
