// A Screen onto a canvas. Every cell is the same whole number of the device's pixels.

import { boxesOf, dotSize, SHADES } from "./shapes.js";

/** @import {Cell, Place, Row, Screen} from "./screen.js" */
/** @import {CellSize} from "./shapes.js" */

const VGA = [
  "#000", "#a00", "#0a0", "#a50", "#00a", "#a0a", "#0aa", "#aaa",
  "#555", "#f55", "#5f5", "#ff5", "#55f", "#f5f", "#5ff", "#fff",
];
const WHITE = 15;
const FONTS = 'Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", "Roboto Mono", monospace';
const TYPE_SIZE = 0.82; // These two are shares of the cell's height.
const BASELINE = 0.78;

export class Painter {
  /** @type {CellSize} */ #cell = { width: 8, height: 16 };
  /** @type {Row[]} */ #painted = [];
  /** @type {Map<string, CanvasPattern | null>} */ #shades = new Map();
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = contextOf(canvas);
    canvas.addEventListener("contextrestored", () => (this.#painted = []));
  }

  /**
   * Only the rows that have changed.
   * @param {Screen} screen
   * @param {CellSize} cell
   * @param {Place | null} cursor
   */
  paint(screen, cell, cursor) {
    this.#fit(screen, cell);
    screen.rows.forEach((row, y) => {
      if (row.some((each, x) => each !== this.#painted[y]?.[x])) this.#paintRow(row, y);
      this.#painted[y] = [...row];
    });
    if (cursor) {
      const thickness = 2 * dotSize(cell);
      const top = (cursor.y + 1) * cell.height - 1.5 * thickness;
      this.#context.fillStyle = VGA[WHITE];
      this.#context.fillRect(cursor.x * cell.width, top, cell.width, thickness);
      this.#painted[cursor.y] = [];
    }
  }

  /** @param {Screen} screen @param {CellSize} cell */
  #fit(screen, cell) {
    const { canvas } = this.#context;
    const width = screen.size.columns * cell.width;
    const height = screen.size.rows * cell.height;
    const isSameCell = cell.width === this.#cell.width && cell.height === this.#cell.height;
    if (isSameCell && canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.#cell = cell;
    this.#painted = [];
    this.#shades.clear();
  }

  /** @param {Row} row @param {number} y */
  #paintRow(row, y) {
    const context = this.#context;
    const { width, height } = this.#cell;
    const top = y * height;
    context.save();
    context.beginPath();
    context.rect(0, top, row.length * width, height);
    context.clip();
    context.font = `bold ${height * TYPE_SIZE}px ${FONTS}`;
    context.textAlign = "center";
    // Paper first, since a letter may lean into the next cell.
    row.forEach((cell, x) => {
      context.fillStyle = this.#shadeOf(cell) ?? VGA[cell.paper];
      context.fillRect(x * width, top, width, height);
    });
    row.forEach((cell, x) => {
      if (cell.glyph.trim() && !(cell.glyph in SHADES) && cell.ink !== cell.paper) {
        this.#paintGlyph(cell, x * width, top, row[x + 1]?.glyph === "" ? 2 * width : width);
      }
    });
    context.restore();
  }

  /** @param {Cell} cell @param {number} x @param {number} y @param {number} room */
  #paintGlyph(cell, x, y, room) {
    const context = this.#context;
    const boxes = boxesOf(cell.glyph, this.#cell);
    for (const { edges: [left, top, right, bottom], color } of boxes ?? []) {
      context.fillStyle = VGA[cell[color]];
      context.fillRect(x + left, y + top, right - left, bottom - top);
    }
    if (!boxes) {
      context.fillStyle = VGA[cell.ink];
      const baseline = y + Math.round(this.#cell.height * BASELINE);
      context.fillText(cell.glyph, x + room / 2, baseline, room);
    }
  }

  /** Its dots are counted from the canvas's corner, so they run on from cell to cell.
   * @param {Cell} cell */
  #shadeOf({ glyph, ink, paper }) {
    if (!(glyph in SHADES)) return null;
    const name = `${glyph} ${ink} ${paper}`;
    if (!this.#shades.has(name)) {
      const tile = drawTile(SHADES[glyph], dotSize(this.#cell), ink, paper);
      this.#shades.set(name, this.#context.createPattern(tile, "repeat"));
    }
    return this.#shades.get(name);
  }
}

/** @param {string[]} rows @param {number} dot @param {number} ink @param {number} paper */
function drawTile(rows, dot, ink, paper) {
  const tile = document.createElement("canvas");
  tile.width = rows[0].length * dot;
  tile.height = rows.length * dot;
  const context = contextOf(tile);
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      context.fillStyle = VGA[mark === "#" ? ink : paper];
      context.fillRect(x * dot, y * dot, dot, dot);
    });
  });
  return tile;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser can't draw on a canvas.");
  return context;
}
