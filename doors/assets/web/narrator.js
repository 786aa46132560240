// The screen in words: as text in the page, in a live region, and aloud.

import { News } from "./news.js";
import { textOf } from "./words.js";

/** @import {Row, Screen} from "./screen.js" */

const MOST_LOGGED = 30;

export class Narrator {
  #news = new News();
  /** @type {Row | undefined} */ #firstRow;
  #words;
  #log;
  #voice;

  /**
   * @param {HTMLElement} words  Holds the whole screen.
   * @param {HTMLElement} log  The live region.
   * @param {import("./voice.js").Voice} voice
   */
  constructor(words, log, voice) {
    this.#words = words;
    this.#log = log;
    this.#voice = voice;
  }

  /** @param {Screen} screen */
  tell(screen) {
    this.#write(screen);
    const lines = this.#news.take(screen);
    if (lines.length === 0) return;
    this.#voice.say(lines);
    const entry = document.createElement("div");
    entry.append(...lines.map(paragraph));
    this.#log.append(entry);
    if (this.#log.childElementCount > MOST_LOGGED) this.#log.firstElementChild?.remove();
  }

  /** @param {Screen} screen */
  readAll(screen) {
    this.#voice.say(new News().take(screen).slice(-screen.size.rows));
  }

  /** A line that has not changed is left alone, so that a reader keeps their place.
   * @param {Screen} screen */
  #write(screen) {
    const lines = screen.rows.map(textOf);
    const paragraphs = this.#words.children;
    while (paragraphs.length > lines.length) this.#words.lastElementChild?.remove();
    while (paragraphs.length < lines.length) this.#words.append(paragraph(""));
    lines.forEach((line, y) => {
      if (paragraphs[y].textContent !== line) paragraphs[y].textContent = line;
      paragraphs[y].toggleAttribute("hidden", !line);
    });
    if (screen.rows[0] !== this.#firstRow) this.#words.scrollTop = 0;
    this.#firstRow = screen.rows[0];
  }
}

/** @param {string} text */
function paragraph(text) {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}
