// The part of the window that holds the screen: how large a cell is, and where each one lies.

/** @import {Place, Size} from "./screen.js" */
/** @import {CellSize} from "./shapes.js" */

/** @type {Size} */
export const PICTURE_SIZE = { columns: 80, rows: 24 };
// A cell's height over its width. The art is drawn for 2, and a VGA's glass showed 2.4.
const SQUATTEST = 1.8;
const TALLEST = 2.4;
const READABLE_CELL = { width: 9.5, height: 17.25 }; // in CSS pixels
const LEAST_TEXT_SIZE = { columns: 32, rows: 12 };
const LEFT_BY_A_KEYBOARD = 0.75; // At most this share of the window's height.

export class Stage {
  /** Whether the device's keyboard covers part of the window. */
  hasKeyboard = false;
  #fullWindow = { width: 0, height: 0 };
  #fullHeight = 0; // of the stage, when last there was no keyboard
  #element;
  #canvas;

  /**
   * @param {HTMLElement} element
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   */
  constructor(element, canvas, onChange) {
    this.#element = element;
    this.#canvas = canvas;
    const follow = () => {
      this.#followWindow();
      onChange();
    };
    this.#followWindow();
    visualViewport?.addEventListener("resize", follow);
    visualViewport?.addEventListener("scroll", follow);
    new ResizeObserver(onChange).observe(element);
    watchPixelRatio(onChange);
  }

  /** Under 80 columns the kit sends plain text with no pictures, wrapped to fit. @returns {Size} */
  get textSize() {
    const columns = Math.floor(this.#element.clientWidth / READABLE_CELL.width);
    const rows = Math.floor(this.#element.clientHeight / READABLE_CELL.height);
    return {
      columns: clamp(columns, LEAST_TEXT_SIZE.columns, PICTURE_SIZE.columns - 1),
      rows: clamp(rows, LEAST_TEXT_SIZE.rows, PICTURE_SIZE.rows),
    };
  }

  /**
   * Make the canvas as large as there is room for. A keyboard doesn't shrink it, but scrolls it.
   * @param {Size} size
   * @param {number} rowInView
   * @returns {CellSize}
   */
  fit({ columns, rows }, rowInView) {
    const room = this.#element.getBoundingClientRect();
    if (!this.hasKeyboard) this.#fullHeight = room.height;
    const widest = Math.floor((room.width * devicePixelRatio) / columns);
    const highest = Math.floor((Math.max(room.height, this.#fullHeight) * devicePixelRatio) / rows);
    const width = Math.max(1, Math.min(widest, Math.floor(highest / SQUATTEST)));
    const height = Math.max(2, Math.min(highest, Math.floor(width * TALLEST)));
    this.#canvas.style.width = `${(columns * width) / devicePixelRatio}px`;
    this.#canvas.style.height = `${(rows * height) / devicePixelRatio}px`;
    this.#element.scrollTop = ((rowInView + 1.5) * height) / devicePixelRatio - room.height;
    return { width, height };
  }

  /** @param {MouseEvent} event @param {Size} size @returns {Place} The nearest cell. */
  placeOf(event, { columns, rows }) {
    const box = this.#canvas.getBoundingClientRect();
    return {
      x: clamp(Math.floor(((event.clientX - box.left) / box.width) * columns), 0, columns - 1),
      y: clamp(Math.floor(((event.clientY - box.top) / box.height) * rows), 0, rows - 1),
    };
  }

  /** Safari lays a keyboard over the page, and says so only through the visual viewport. */
  #followWindow() {
    if (!visualViewport) return;
    const height = visualViewport.height * visualViewport.scale;
    const width = document.documentElement.clientWidth;
    const full = this.#fullWindow;
    const mayBeTyping = document.querySelector("[inputmode=text]:focus") !== null;
    if (width !== full.width || height > full.height || !(mayBeTyping || this.hasKeyboard)) {
      this.#fullWindow = { width, height };
    }
    this.hasKeyboard = height < this.#fullWindow.height * LEFT_BY_A_KEYBOARD;
    const isPinched = visualViewport.scale > 1.01;
    document.body.classList.toggle("typing", this.hasKeyboard);
    document.body.style.setProperty("--height", `${height}px`);
    document.body.style.setProperty("--top", `${isPinched ? 0 : visualViewport.offsetTop}px`);
  }
}

/** It changes when the window is dragged to another monitor. @param {() => void} onChange */
function watchPixelRatio(onChange) {
  const again = () => {
    onChange();
    watchPixelRatio(onChange);
  };
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", again, { once: true });
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
