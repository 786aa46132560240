// Blocks and lines as boxes of whole pixels. A font's own leave gaps between cells.

/**
 * @typedef {{width: number, height: number}} CellSize  In the device's pixels.
 * @typedef {[left: number, top: number, right: number, bottom: number]} Edges
 * @typedef {{edges: Edges, color: "ink" | "paper"}} Box
 */

/** @type {Record<string, Edges>} As shares of the cell. */
const BLOCKS = {
  "█": [0, 0, 1, 1],
  "▀": [0, 0, 1, 0.5],
  "▄": [0, 0.5, 1, 1],
  "▌": [0, 0, 0.5, 1],
  "▐": [0.5, 0, 1, 1],
  "■": [0.125, 0.3, 0.875, 0.7],
};

/** @type {Record<string, string>} Arms left, right, up and down. A capital is a double line. */
const LINES = {
  "─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu", "├": "rud", "┤": "lud",
  "┬": "lrd", "┴": "lru", "┼": "lrud", "═": "LR", "║": "UD", "╔": "RD", "╗": "LD", "╚": "RU",
  "╝": "LU", "╠": "RUD", "╣": "LUD", "╦": "LRD", "╩": "LRU", "╬": "LRUD", "╒": "Rd", "╓": "rD",
  "╕": "Ld", "╖": "lD", "╘": "Ru", "╙": "rU", "╛": "Lu", "╜": "lU", "╞": "Rud", "╟": "rUD",
  "╡": "Lud", "╢": "lUD", "╤": "LRd", "╥": "lrD", "╧": "LRu", "╨": "lrU", "╪": "LRud", "╫": "lrUD",
};

/** @type {Record<string, string[]>} A tile of dots, in which # is ink. */
export const SHADES = {
  "░": ["#...", "..#."],
  "▒": ["#.", ".#"],
  "▓": [".###", "##.#"],
};

/** The side of a shade's dot, and the thickness of a line. @param {CellSize} cell */
export function dotSize(cell) {
  return Math.max(1, Math.round(cell.width / 8));
}

/**
 * @param {string} glyph
 * @param {CellSize} cell
 * @returns {Box[] | null} In the order to paint them. Null if it is left to the font.
 */
export function boxesOf(glyph, cell) {
  if (glyph in BLOCKS) {
    const [left, top, right, bottom] = BLOCKS[glyph].map((share, side) =>
      Math.round(share * (side % 2 ? cell.height : cell.width)),
    );
    return [{ edges: [left, top, right, bottom], color: "ink" }];
  }
  if (!(glyph in LINES)) return null;
  // A double line is a thick one, with a thin one of paper along its middle.
  const doubles = LINES[glyph].match(/[LRUD]/g) ?? [];
  const singles = LINES[glyph].match(/[lrud]/g) ?? [];
  return [
    ...doubles.map((arm) => armBox(arm, cell, dotSize(cell), "ink")),
    ...doubles.map((arm) => armBox(arm, cell, 0, "paper")),
    ...singles.map((arm) => armBox(arm, cell, 0, "ink")),
  ];
}

/**
 * From the dot in the middle of the cell to one of its sides.
 * @param {string} arm
 * @param {CellSize} cell
 * @param {number} margin  By which it is thicker than a dot, on each side.
 * @param {Box["color"]} color
 * @returns {Box}
 */
function armBox(arm, cell, margin, color) {
  const dot = dotSize(cell);
  const x = Math.floor((cell.width - dot) / 2);
  const y = Math.floor((cell.height - dot) / 2);
  const way = arm.toLowerCase();
  const left = way === "l" ? 0 : x - margin;
  const top = way === "u" ? 0 : y - margin;
  const right = way === "r" ? cell.width : x + dot + margin;
  const bottom = way === "d" ? cell.height : y + dot + margin;
  return { edges: [left, top, right, bottom], color };
}
