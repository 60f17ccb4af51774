/** @import { Triple } from "./data.js" */
/** @import { Mask } from "./mask.js" */
/** @import { Grid } from "./model.js" */
/** @import { Weights } from "./weights.js" */

/** The sides of a cell, as steps in column, row and level. The shader in surface.js counts them in the same order. */
const SIDES = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, 0, -1],
  [0, 0, 1],
  [0, -1, 0],
  [0, 1, 0],
];
const TOP = 3;

/** Faces of cells, in order of level, so that cutting levels away only shortens the list. */
export class Faces {
  /** Four numbers a face: column, level, row, and side plus a fraction by which the face fades. */
  numbers = new Float32Array(1024);
  count = 0;
  /**
   * How many faces there are up to and including each level.
   *
   * @type {number[]}
   */
  upTo = [];

  /** @type {(column: number, row: number, level: number, side: number) => void} */
  add = (column, row, level, side) => {
    const at = 4 * this.count++;
    if (at === this.numbers.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[at] = column;
    this.numbers[at + 1] = level;
    this.numbers[at + 2] = row;
    this.numbers[at + 3] = side;
  };
}

/**
 * Finds the faces that no other cell of the set covers.
 *
 * @param {Mask} mask
 * @param {boolean} apart whether levels are drawn apart, and so cover nothing of each other
 */
export function exposedFaces(mask, apart) {
  const faces = new Faces();
  for (let level = 0; level < mask.size[2]; level++) {
    mask.forEachOn(level, (column, row) => {
      for (let side = 0; side < SIDES.length; side++) {
        const step = SIDES[side];
        if ((apart && step[2] !== 0) || !mask.has(column + step[0], row + step[1], level + step[2])) {
          faces.add(column, row, level, side);
        }
      }
    });
    faces.upTo.push(faces.count);
  }
  return faces;
}

/**
 * Finds the faces that are laid bare by cutting away everything above a level.
 *
 * @param {Mask} mask
 * @param {number} level
 */
export function cutFaces(mask, level) {
  const faces = new Faces();
  mask.forEachOn(level, (column, row) => {
    if (mask.has(column, row, level + 1)) faces.add(column, row, level, TOP);
  });
  return faces;
}

/**
 * Makes a tile for each open cell of some levels, the fainter the lighter its weight.
 *
 * @param {Grid} grid
 * @param {number} low
 * @param {number} high
 */
export function weightTiles({ size: [columns, rows], weights }, low, high) {
  const faces = new Faces();
  for (let level = low; weights && level <= high; level++) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const shade = weights.shade([column, row, level]);
        if (shade > 0) faces.add(column, row, level, TOP + fade(shade));
      }
    }
  }
  return faces;
}

/**
 * Makes a whole box for each of some cells, the fainter the lighter its weight.
 *
 * @param {Weights} weights
 * @param {Triple[]} cells
 */
export function weightBoxes(weights, cells) {
  const faces = new Faces();
  for (const cell of cells) SIDES.forEach((_, side) => faces.add(...cell, side + fade(weights.shade(cell))));
  return faces;
}

/**
 * Stays under 1, where it would count as the next side.
 *
 * @param {number} shade
 */
function fade(shade) {
  return 0.99 * (1 - shade);
}
