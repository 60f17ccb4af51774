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

/**
 * Rectangles, each made of the faces of one or more cells. They are in the order of their lowest level, so that cutting
 * levels away only shortens the list; the shader trims one that reaches above the cut.
 */
export class Faces {
  /** Four numbers a rectangle: the column, level and row of its first cell, and its side. */
  corners = new Float32Array(1024);
  /** Four numbers a rectangle: how many columns, levels and rows it spans, and its shade from 0 to 1. */
  spans = new Float32Array(1024);
  count = 0;
  /**
   * How many rectangles begin up to and including each level.
   *
   * @type {number[]}
   */
  upTo = [];

  /**
   * Adds the face of one cell, and returns its number.
   *
   * @param {number} column
   * @param {number} row
   * @param {number} level
   * @param {number} side
   */
  add(column, row, level, side, shade = 1) {
    const at = 4 * this.count;
    if (at === this.corners.length) [this.corners, this.spans] = [doubled(this.corners), doubled(this.spans)];
    this.corners[at] = column;
    this.corners[at + 1] = level;
    this.corners[at + 2] = row;
    this.corners[at + 3] = side;
    this.spans.fill(1, at, at + 3);
    this.spans[at + 3] = shade;
    return this.count++;
  }

  /** Returns how many upward faces a line of sight from above meets, on average, if it meets any. */
  depth() {
    const covered = new Set();
    let faces = 0;
    for (let at = 0; at < 4 * this.count; at += 4) {
      if (this.corners[at + 3] !== TOP) continue;
      for (let row = this.corners[at + 2]; row < this.corners[at + 2] + this.spans[at + 2]; row++) {
        for (let across = 0; across < this.spans[at]; across++)
          covered.add((this.corners[at] + across) * 2 ** 20 + row);
      }
      faces += this.spans[at] * this.spans[at + 2];
    }
    return faces / Math.max(1, covered.size);
  }
}

/** @param {Float32Array} numbers */
function doubled(numbers) {
  const larger = new Float32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/**
 * The cells of one level that show a face, in rising order, and for every cell a bit for each side that it shows.
 *
 * @typedef {{columns: number, cells: number[], sides: Uint8Array}} Shown
 */

/** @type {(columns: number, sides: Uint8Array) => Shown} */
function shown(columns, sides) {
  const cells = [];
  for (let cell = 0; cell < sides.length; cell++) if (sides[cell] !== 0) cells.push(cell);
  return { columns, cells, sides };
}

/**
 * Joins the faces of one side into rectangles. Faces side by side make a strip, and a strip that matches the one before
 * it exactly makes that one's rectangle longer. Levels must come in rising order.
 */
class Joiner {
  /** @type {Map<number, number>} for the place of a strip, the latest rectangle that began with such a strip */
  #latest = new Map();

  /**
   * @param {Faces} faces
   * @param {number} side
   * @param {boolean} apart whether levels are drawn apart, so that no rectangle may span two
   */
  constructor(faces, side, apart) {
    this.faces = faces;
    this.side = side;
    const flat = SIDES[side][2] !== 0;
    /** Which of a rectangle's spans runs along its strips. */
    this.along = SIDES[side][0] === 0 ? 0 : 2;
    /** Which of them counts its strips. */
    this.across = flat ? 2 : 1;
    this.joinsStrips = flat || !apart;
  }

  /**
   * @param {number} level
   * @param {Shown} shown
   */
  addLevel(level, { columns, cells, sides }) {
    const bit = 1 << this.side;
    const step = this.along === 0 ? 1 : columns;
    for (const cell of cells) {
      const column = cell % columns;
      const continues = sides[cell - step] & bit && (this.along !== 0 || column > 0);
      if (!(sides[cell] & bit) || continues) continue;
      let length = 1;
      while (sides[cell + length * step] & bit && (this.along !== 0 || column + length < columns)) length++;
      this.#addStrip(column, (cell - column) / columns, level, length, this.across === 2 ? column : cell);
    }
  }

  /** @type {(column: number, row: number, level: number, length: number, place: number) => void} */
  #addStrip = (column, row, level, length, place) => {
    const { faces, along, across } = this;
    const at = 4 * (this.#latest.get(place) ?? NaN);
    const next = faces.corners[at + across] + faces.spans[at + across];
    const follows = across === 2 ? next === row && faces.corners[at + 1] === level : next === level;
    if (this.joinsStrips && follows && faces.spans[at + along] === length) {
      faces.spans[at + across]++;
    } else {
      const added = faces.add(column, row, level, this.side);
      faces.spans[4 * added + along] = length;
      this.#latest.set(place, added);
    }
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
  const joiners = SIDES.map((_, side) => new Joiner(faces, side, apart));
  const columns = mask.size[0];
  let [below, here] = [mask.level(-1), mask.level(0)];
  for (let level = 0; level < mask.size[2]; level++) {
    const above = mask.level(level + 1);
    const sides = new Uint8Array(here.length);
    for (let cell = 0, column = 0; cell < here.length; cell++, column = column + 1 === columns ? 0 : column + 1) {
      if (here[cell] === 0) continue;
      const covered =
        (column > 0 ? here[cell - 1] : 0) |
        (column + 1 < columns ? here[cell + 1] << 1 : 0) |
        (apart ? 0 : (below[cell] << 2) | (above[cell] << 3)) |
        (cell >= columns ? here[cell - columns] << 4 : 0) |
        (cell + columns < here.length ? here[cell + columns] << 5 : 0);
      sides[cell] = covered ^ 63;
    }
    const showing = shown(columns, sides);
    for (const joiner of joiners) joiner.addLevel(level, showing);
    [below, here] = [here, above];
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
  const above = mask.level(level + 1);
  const sides = mask.level(level).map((here, cell) => (here & above[cell]) << TOP);
  new Joiner(faces, TOP, false).addLevel(level, shown(mask.size[0], sides));
  return faces;
}

/**
 * Makes a tile for each open cell of some levels, shaded by its weight.
 *
 * @param {Grid} grid
 * @param {number} low
 * @param {number} high
 */
export function weightTiles({ size: [columns, rows], weights }, low, high) {
  const faces = new Faces();
  for (let level = low; weights && level <= high; level++) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0, before = 0; column < columns; column++) {
        const shade = weights.shade([column, row, level]);
        if (shade > 0 && shade === before) faces.spans[4 * (faces.count - 1)]++;
        else if (shade > 0) faces.add(column, row, level, TOP, shade);
        before = shade;
      }
    }
  }
  return faces;
}

/**
 * Makes a whole box for each of some cells, shaded by its weight.
 *
 * @param {Weights} weights
 * @param {Triple[]} cells
 */
export function weightBoxes(weights, cells) {
  const faces = new Faces();
  for (const cell of cells) SIDES.forEach((_, side) => faces.add(...cell, side, weights.shade(cell)));
  return faces;
}
