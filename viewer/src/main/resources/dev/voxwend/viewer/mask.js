/** @import { Triple } from "./data.js" */

/** A set of cells, a bit each, row after row. */
export class Mask {
  /**
   * @param {Triple} size
   * @param {Uint8Array} bits
   */
  constructor(size, bits) {
    this.size = size;
    this.bits = bits;
  }

  /** @type {(column: number, row: number, level: number) => boolean} */
  has = (column, row, level) => {
    const size = this.size;
    if (column < 0 || row < 0 || level < 0 || column >= size[0] || row >= size[1] || level >= size[2]) return false;
    const index = (level * size[1] + row) * size[0] + column;
    return ((this.bits[index >> 3] >> (index & 7)) & 1) === 1;
  };

  /**
   * Returns a byte for each cell of a level, which is 1 in the set. A level beyond the grid has none in it.
   *
   * @param {number} level
   */
  level(level) {
    const [columns, rows, levels] = this.size;
    const cells = new Uint8Array(columns * rows);
    if (level >= 0 && level < levels) this.forEachOn(level, (column, row) => (cells[row * columns + column] = 1));
    return cells;
  }

  /**
   * @param {number} level
   * @param {(column: number, row: number) => void} visit
   */
  forEachOn(level, visit) {
    const [columns, rows] = this.size;
    const first = level * columns * rows;
    for (let index = first; index < first + columns * rows; index++) {
      const rest = this.bits[index >> 3] >> (index & 7);
      if (rest === 0) index |= 7;
      else if (rest & 1) visit((index - first) % columns, Math.floor((index - first) / columns));
    }
  }
}
