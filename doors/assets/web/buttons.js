// The controls for a finger: a pad of keys, and a button for each choice on the screen.

/** @import {Choice} from "./choices.js" */

const PADDING = 6; // CSS pixels under the last button

/**
 * A key acts on its way down, as a keyboard's does.
 * @param {HTMLElement} pad
 * @param {(key: string) => void} press
 */
export function connectPad(pad, press) {
  for (const button of pad.querySelectorAll("button")) {
    const { key } = button.dataset;
    if (!key) continue;
    let hasActed = false;
    button.addEventListener("pointerdown", () => {
      hasActed = true;
      press(key);
    });
    button.addEventListener("keydown", () => (hasActed = false));
    // A keyboard or a screen reader clicks with no pointer.
    button.addEventListener("click", () => {
      if (!hasActed) press(key);
      hasActed = false;
    });
  }
}

export class ChoiceButtons {
  #shown = "";
  #element;
  #press;
  #openKeyboard;

  /**
   * @param {HTMLElement} element
   * @param {(key: string) => void} press
   * @param {() => void} openKeyboard
   */
  constructor(element, press, openKeyboard) {
    this.#element = element;
    this.#press = press;
    this.#openKeyboard = openKeyboard;
    element.addEventListener("scroll", () => this.#hintAtMore());
    new ResizeObserver(() => this.#hintAtMore()).observe(element);
  }

  /** @param {Choice[]} choices */
  show(choices) {
    /** @type {Map<string, string>} */
    const labels = new Map();
    for (const { keys, label } of choices) {
      const own = keys.length === 1 ? label : ""; // A range's label is that of no one key.
      for (const key of keys) labels.set(key, own || (labels.get(key) ?? ""));
    }
    this.#replace([...labels].map(([key, label]) => this.#keyButton(key, label)));
  }

  /** Many a prompt takes a number, which then needs no keyboard. */
  showForText() {
    const type = document.createElement("button");
    type.textContent = "Type with the keyboard";
    type.className = "whole-row";
    type.addEventListener("click", this.#openKeyboard);
    this.#replace([type, ...[..."1234567890"].map((digit) => this.#keyButton(digit, ""))]);
  }

  /** @param {string} key @param {string} label */
  #keyButton(key, label) {
    const button = document.createElement("button");
    const lit = document.createElement("b");
    lit.textContent = key;
    const isInitial = label.startsWith(key) && /\p{L}/u.test(key);
    button.append(lit, isInitial ? label.slice(key.length) : ` ${label}`.trimEnd());
    button.classList.toggle("bare", !label);
    button.addEventListener("click", () => this.#press(key));
    return button;
  }

  /** Only if they differ, or one could vanish under a finger. @param {HTMLElement[]} buttons */
  #replace(buttons) {
    const names = buttons.map((button) => button.textContent).join("\n");
    if (names === this.#shown) return;
    this.#shown = names;
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus(); // Or a screen reader is thrown to the top of the page.
    this.#element.scrollTop = 0;
    this.#hintAtMore();
  }

  /** A phone shows no scroll bar. */
  #hintAtMore() {
    const { scrollTop, clientHeight, scrollHeight } = this.#element;
    this.#element.classList.toggle("has-more", scrollTop + clientHeight < scrollHeight - PADDING);
  }
}
