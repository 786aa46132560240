// When to paint, and when what was painted can be seen.
//
// A race is timed from the terminal's answer to a query that follows the green light. What is
// painted in one frame goes to the glass as the next begins, so the answer waits till then.

const LONGEST_WAIT = 250; // ms. A window that is covered may get no frames, and not be "hidden".

export class Frames {
  #isRequested = false;
  #paint;

  /** @param {() => void} paint */
  constructor(paint) {
    this.#paint = paint;
  }

  request() {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame(() => {
      this.#isRequested = false;
      this.#paint();
    });
  }

  /** @returns {Promise<unknown>} Kept once all that has come so far is on the glass. */
  shown() {
    this.request();
    if (document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(resolve));
      setTimeout(resolve, LONGEST_WAIT);
    });
  }
}
