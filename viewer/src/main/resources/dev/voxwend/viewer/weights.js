/** @import { Triple, WeightData } from "./data.js" */
import { unpackBytes, unpackInts } from "./data.js";

const MOST_KEYS = 8;
const MOST_SHOWN_AROUND = 5000;
const MOST_VISITED = 200_000;

/** The cells' weights. Shades go by rank among the different weights, so that one huge weight hides no other. */
export class Weights {
  /**
   * @param {Triple} size
   * @param {Float64Array} values the different weights, rising
   * @param {Int32Array} ranks for each cell an index into those, or -1 for a wall
   * @param {boolean} exact whether the values are as the file has them
   */
  constructor(size, values, ranks, exact) {
    this.size = size;
    this.values = values;
    this.ranks = ranks;
    this.exact = exact;
  }

  /** @type {(size: Triple, data: WeightData) => Promise<Weights>} */
  static load = async (size, { values, ranks, exact }) =>
    new Weights(size, new Float64Array((await unpackBytes(values)).buffer), await unpackInts(ranks, 1), exact);

  /**
   * Returns a cell's weight, unless it is a wall.
   *
   * @param {Triple} cell
   * @returns {number | undefined}
   */
  at(cell) {
    return this.values[this.ranks[this.#index(cell)]];
  }

  /**
   * Returns from 0 for the lightest cells and for walls, to 1 for the heaviest.
   *
   * @param {Triple} cell
   */
  shade(cell) {
    return this.#shadeOfRank(this.ranks[this.#index(cell)]);
  }

  /** Returns what a legend lists: every weight if they are few, or else some at even steps of shade. */
  keys() {
    const last = this.values.length - 1;
    const count = last < MOST_KEYS ? last + 1 : 5;
    return Array.from({ length: count }, (_, i) => {
      const rank = Math.round((i * last) / Math.max(1, count - 1));
      return { weight: this.values[rank], shade: this.#shadeOfRank(rank) };
    });
  }

  /**
   * Finds the costly cells nearest to some others. All of a large grid's would be a fog.
   *
   * @param {Triple[]} cells
   */
  costlyAround(cells) {
    /** @type {Map<number, Triple>} */
    const queue = new Map();
    /** @param {Triple} cell */
    const visit = (cell) => {
      if (cell.every((at, axis) => at >= 0 && at < this.size[axis])) queue.set(this.#index(cell), cell);
    };
    cells.forEach(visit);
    const costly = [];
    // The loop also takes the cells that are added as it runs, so this is a breadth-first search.
    for (const cell of queue.values()) {
      if (this.shade(cell) > 0 && costly.push(cell) === MOST_SHOWN_AROUND) break;
      const [column, row, level] = cell;
      for (const step of queue.size < MOST_VISITED ? [-1, 1] : []) {
        visit([column + step, row, level]);
        visit([column, row + step, level]);
        visit([column, row, level + step]);
      }
    }
    return costly;
  }

  /** @param {number} rank */
  #shadeOfRank(rank) {
    return rank > 0 ? rank / (this.values.length - 1) : 0;
  }

  /** @param {Triple} cell */
  #index([column, row, level]) {
    return (level * this.size[1] + row) * this.size[0] + column;
  }
}
