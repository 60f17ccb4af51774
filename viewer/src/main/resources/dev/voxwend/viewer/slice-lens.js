/** @import { Grid } from "./model.js" */

const MARGIN = 26;
const WIDEST_CELL = 80;

/** Where a level lies on its canvas: its corner, and the size of a cell, in CSS pixels. It cannot leave the canvas. */
export class SliceLens {
  left = 0;
  top = 0;
  wide = 1;
  high = 1;
  #canvas;
  #grid;
  #zoom = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Grid} grid
   */
  constructor(canvas, grid) {
    this.#canvas = canvas;
    this.#grid = grid;
    this.pan(0, 0);
  }

  /**
   * Zooms about a point, as far as from the whole level to large cells.
   *
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const most = Math.max(2, (WIDEST_CELL * this.#zoom) / Math.min(this.wide, this.high));
    const by = Math.max(1, Math.min(most, this.#zoom * factor)) / this.#zoom;
    this.#zoom *= by;
    this.pan((this.left - x) * (by - 1), (this.top - y) * (by - 1));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { size, spacing } = this.#grid;
    const [width, height] = [this.#canvas.clientWidth, this.#canvas.clientHeight].map((side) => side - 1.5 * MARGIN);
    const scale = this.#zoom * Math.min(width / (size[0] * spacing[0]), height / (size[1] * spacing[1]));
    this.wide = spacing[0] * scale;
    this.high = spacing[1] * scale;
    this.left = inSight(this.left + right, width - size[0] * this.wide);
    this.top = inSight(this.top + down, height - size[1] * this.high);
  }

  /** @type {(x: number, y: number) => [number, number]} */
  cellAt = (x, y) => [Math.floor((x - this.left) / this.wide), Math.floor((y - this.top) / this.high)];

  /** @type {(cell: number[]) => [number, number]} */
  centre = ([column, row]) => [this.left + (column + 0.5) * this.wide, this.top + (row + 0.5) * this.high];

  /**
   * Pans as little as brings a cell into view.
   *
   * @param {number[]} cell
   */
  reveal(cell) {
    const [x, y] = this.centre(cell);
    /** @type {(at: number, side: number) => number} */
    const shortfall = (at, side) => Math.max(2 * MARGIN, Math.min(side - 2 * MARGIN, at)) - at;
    this.pan(shortfall(x, this.#canvas.clientWidth), shortfall(y, this.#canvas.clientHeight));
  }
}

/**
 * Centres a picture that has room to spare, and keeps a larger one over the whole canvas.
 *
 * @param {number} corner
 * @param {number} spare
 */
function inSight(corner, spare) {
  return MARGIN + (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, corner - MARGIN)));
}
