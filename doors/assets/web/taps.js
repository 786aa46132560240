// Clicks and taps on the screen.
//
// A mouse button acts on its way down. A finger may be the first of a pinch, so it acts as it
// lifts, unless the host is timing the caller: then it too acts on its way down.

const FURTHEST_SLIP = 10; // CSS pixels

export class Taps {
  /** Set when the host may be timing the next key. */
  isTimed = false;
  /** @type {PointerEvent | null} A finger that is down, and has not yet acted. */
  #held = null;
  #act;

  /** @param {HTMLElement} element @param {(event: PointerEvent) => void} act */
  constructor(element, act) {
    this.#act = act;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", () => (this.#held = null));
  }

  /** A finger that came down before the green has jumped the start, whenever it lifts. */
  actIfHeld() {
    const held = this.#held;
    this.#held = null;
    if (held) this.#act(held);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#held = event.isPrimary && event.button === 0 ? event : null;
    if (event.pointerType === "mouse" || this.isTimed) this.actIfHeld();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const held = this.#held;
    const slip = held ? Math.hypot(event.clientX - held.clientX, event.clientY - held.clientY) : 0;
    if (slip > FURTHEST_SLIP) this.#held = null;
    this.actIfHeld();
  }
}
