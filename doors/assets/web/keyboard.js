// Keys, pastes and whatever an input method composes, from a text field that nobody sees.
//
// Android's keyboard names no key as it goes down. It only edits the field, so characters are read
// from how the field has changed. A character is kept there for Backspace to erase.

/** @type {Record<string, string>} By `KeyboardEvent.key`. */
const CODES = {
  Enter: "\r", Escape: "\x1b", Backspace: "\b", Delete: "\b", Tab: "\t",
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  Home: "\x1b[H", End: "\x1b[F", PageUp: "\x1b[5~", PageDown: "\x1b[6~",
};
const FILLER = "\u200b";
const COMPOSING = 229; // Safari gives this code to the Enter that ends a composition.

export const HAS_TOUCH = matchMedia("(pointer: coarse)").matches;

export class Keyboard {
  #known = FILLER; // what the field held when it was last read
  #field;
  #send;

  /** @param {HTMLTextAreaElement} field @param {(keys: string) => void} send */
  constructor(field, send) {
    this.#field = field;
    this.#send = send;
    if (!HAS_TOUCH) field.inputMode = ""; // "none" would turn an input method off too.
    field.addEventListener("keydown", (event) => this.#keyDown(event));
    field.addEventListener("input", (event) => this.#edited(event.isComposing));
    field.addEventListener("compositionend", () => this.#edited(false));
    field.addEventListener("focus", () => this.#empty());
    field.addEventListener("paste", (event) => {
      event.preventDefault();
      send(asKeys(event.clipboardData?.getData("text/plain") ?? ""));
    });
  }

  /** @param {string} key  A character, or a name such as "ArrowUp". */
  press(key) {
    this.#empty();
    this.#send(CODES[key] ?? key);
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  /** A device heeds this only during a tap. @param {boolean} isWanted */
  showOnDevice(isWanted) {
    this.#field.blur();
    this.#field.inputMode = isWanted ? "text" : "none";
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const leaves = event.key === "Tab" && event.shiftKey;
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || leaves;
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key in CODES && !isBrowsers && !isComposing) {
      event.preventDefault();
      this.press(event.key);
    }
  }

  /** @param {boolean} isComposing */
  #edited(isComposing) {
    // A phone composes every word, and a hot key can't wait for the end of one.
    if (isComposing && !HAS_TOUCH) return;
    const before = [...this.#known];
    const after = [...this.#field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    const added = after.slice(same).join("").replace(FILLER, "");
    const erased = before.slice(added && same === 0 ? FILLER.length : same);
    this.#known = this.#field.value;
    if (!isComposing) this.#empty();
    this.#send(CODES.Backspace.repeat(erased.length) + asKeys(added));
  }

  #empty() {
    this.#known = FILLER;
    this.#field.value = FILLER;
    this.#field.setSelectionRange(FILLER.length, FILLER.length);
  }
}

/** Text stays text: no escape code in it reaches the door. @param {string} text */
function asKeys(text) {
  return text.replace(/\r?\n/g, "\r").replace(/[^\P{Cc}\r\t]/gu, "").replace(/\p{Zs}/gu, " ");
}
