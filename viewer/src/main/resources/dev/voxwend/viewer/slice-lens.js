/** @import { Grid } from "./model.js" */

/** The pixels around a level that is shown whole. The rulers are in those at the left and the top. */
export const MARGIN = { left: 46, top: 30, far: 12 };
const WIDEST_CELL = 80;

/** So many pixels of the level always stay in sight. */
const KEPT_IN_SIGHT = 24;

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
   * Zooms about a point, which stays where it is, as far as from the whole level to large cells.
   *
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const most = Math.max(2, (WIDEST_CELL * this.#zoom) / Math.min(this.wide, this.high));
    const by = Math.max(1, Math.min(most, this.#zoom * factor)) / this.#zoom;
    this.#zoom = Math.max(1, this.#zoom * by);
    this.pan((this.left - x) * (by - 1), (this.top - y) * (by - 1));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { size, spacing } = this.#grid;
    const [width, height] = this.#room();
    const scale = this.#zoom * Math.min(width / (size[0] * spacing[0]), height / (size[1] * spacing[1]));
    this.wide = spacing[0] * scale;
    this.high = spacing[1] * scale;
    this.left = MARGIN.left + this.#inSight(this.left + right - MARGIN.left, size[0] * this.wide, width);
    this.top = MARGIN.top + this.#inSight(this.top + down - MARGIN.top, size[1] * this.high, height);
  }

  /**
   * Zooms in on some positions, if they would be lost in the whole level.
   *
   * @param {number[][]} positions
   */
  frame(positions) {
    const [width, height] = this.#room();
    if (positions.length === 0 || Math.min(this.wide, this.high) >= 4) return;
    const [low, high] = [Math.min, Math.max].map((pick) =>
      [0, 1].map((axis) => positions.reduce((best, at) => pick(best, at[axis]), positions[0][axis])),
    );
    const factor =
      0.8 * Math.min(width / ((high[0] - low[0] + 16) * this.wide), height / ((high[1] - low[1] + 16) * this.high));
    if (factor < 1.25) return;
    this.zoom(factor, 0, 0);
    const [x, y] = this.centre([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2]);
    this.pan(MARGIN.left + width / 2 - x, MARGIN.top + height / 2 - y);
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
    const shortfall = (at, side) => Math.max(MARGIN.left + KEPT_IN_SIGHT, Math.min(side - MARGIN.left, at)) - at;
    this.pan(shortfall(x, this.#canvas.clientWidth), shortfall(y, this.#canvas.clientHeight));
  }

  #room() {
    const { clientWidth, clientHeight } = this.#canvas;
    return [clientWidth - MARGIN.left - MARGIN.far, clientHeight - MARGIN.top - MARGIN.far];
  }

  /**
   * Centres a level that is shown whole. A zoomed one may lie anywhere, so that the cell under the pointer can stay there.
   *
   * @param {number} corner
   * @param {number} length of the level
   * @param {number} room
   */
  #inSight(corner, length, room) {
    if (this.#zoom < 1.001) return (room - length) / 2;
    const kept = Math.min(KEPT_IN_SIGHT, length);
    return Math.max(kept - length, Math.min(room - kept, corner));
  }
}
