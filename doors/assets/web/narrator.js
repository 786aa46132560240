// The screen in words: as text in the page, in a live region, and aloud.

import { News } from "./news.js";
import { inReadingOrder, rejoined } from "./reading.js";
import { CLOCK, textOf } from "./words.js";

/** @import {Screen} from "./screen.js" */

const MOST_LOGGED = 30;
const LONGEST_REPLY = 4; // lines. More is a new screen, which is shown from its top.

export class Narrator {
  #news = new News();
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
    this.#voice.say(new News().take({ ...screen, scrolledOff: [] }));
  }

  /** A line that has not changed is left alone, so that a reader keeps their place.
   * @param {Screen} screen */
  #write(screen) {
    const lines = rejoined(inReadingOrder(screen.rows).map(({ phrases }) => textOf(phrases)));
    const paragraphs = this.#words.children;
    while (paragraphs.length > lines.length) this.#words.lastElementChild?.remove();
    while (paragraphs.length < lines.length) this.#words.append(paragraph(""));
    /** @type {Element[]} */
    const changed = [];
    lines.forEach((line, y) => {
      const old = paragraphs[y].textContent;
      if (old.replace(CLOCK, "") !== line.replace(CLOCK, "")) changed.push(paragraphs[y]);
      if (old !== line) paragraphs[y].textContent = line;
    });
    if (changed.length > LONGEST_REPLY) this.#scrollTo(changed[0], "top");
    else if (changed.length > 0) this.#scrollTo(changed[changed.length - 1], "bottom");
  }

  /** @param {Element} line @param {"top" | "bottom"} edge */
  #scrollTo(line, edge) {
    const room = this.#words.getBoundingClientRect();
    this.#words.scrollTop += line.getBoundingClientRect()[edge] - room[edge];
  }
}

/** @param {string} text */
function paragraph(text) {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}
