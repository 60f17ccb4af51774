/** @import { State } from "./store.js" */
import { themeColour } from "./dom.js";
import { frontLength } from "./model.js";
import { channels, typeColour } from "./type-looks.js";

const LONGEST_SIDE = 2048;

/** How strongly the heaviest cells are coloured. */
export const WEIGHT_TINT = 0.85;

/** The cells of one level as an image, a pixel a cell. A very wide level is sampled. */
export class SliceImage {
  canvas = document.createElement("canvas");
  cellsAPixel = 1;
  #ground = new ImageData(1, 1);

  /**
   * Paints what stays the same during a replay.
   *
   * @param {State} state
   */
  paintGround({ model: { grid, reached, region }, level }) {
    const [columns, rows] = grid.size;
    const step = (this.cellsAPixel = Math.ceil(Math.max(columns, rows) / LONGEST_SIDE));
    this.canvas.width = Math.ceil(columns / step);
    this.canvas.height = Math.ceil(rows / step);
    this.#ground = new ImageData(this.canvas.width, this.canvas.height);
    const pixels = this.#ground.data.fill(255);
    const [floor, wall, weight, flood, goal] = ["floor", "wall", "weight", "reached", "goal"]
      .map(themeColour)
      .map(channels);
    const types = grid.types.map((type) => ({ mask: type.mask, tint: channels(typeColour(grid.types, type)) }));
    for (let row = 0, at = 0; row < rows; row += step) {
      for (let column = 0; column < columns; column += step, at += 4) {
        blend(pixels, at, grid.mask.has(column, row, level) ? wall : floor, 1);
        for (const { mask, tint } of types) if (mask.has(column, row, level)) blend(pixels, at, tint, 1);
        if (grid.weights) blend(pixels, at, weight, WEIGHT_TINT * grid.weights.shade([column, row, level]));
        if (reached?.has(column, row, level)) blend(pixels, at, flood, 0.55);
        if (region?.has(column, row, level)) blend(pixels, at, goal, 0.35);
      }
    }
  }

  /** @param {State} state */
  paintSearch({ model: { grid, reached }, search, shown, level }) {
    const { width, height, data } = this.#ground;
    const pixels = data.slice();
    // A finished search would only muddy the reachable region.
    if (search && !(reached && shown === search.cells.length)) {
      const [columns, rows] = grid.size;
      const [old, front] = ["search", "front"].map(themeColour).map(channels);
      const frontFrom = shown - frontLength(search, shown);
      const strength = frontFrom < shown ? 0.35 : grid.weights || grid.types.length > 0 ? 0.08 : 0.18;
      for (let i = 0; i < shown; i++) {
        const index = search.cells[i] - level * columns * rows;
        if (index < 0 || index >= columns * rows) continue;
        const row = Math.floor(index / columns / this.cellsAPixel);
        const at = 4 * (row * width + Math.floor((index % columns) / this.cellsAPixel));
        if (i < frontFrom) blend(pixels, at, old, strength);
        else blend(pixels, at, front, 0.85);
      }
    }
    this.canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }
}

/** @type {(pixels: Uint8ClampedArray, at: number, colour: number[], amount: number) => void} */
function blend(pixels, at, colour, amount) {
  for (let i = 0; i < 3; i++) pixels[at + i] += (colour[i] - pixels[at + i]) * amount;
}
