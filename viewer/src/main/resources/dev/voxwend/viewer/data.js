/**
 * What the command embeds in the page. A position is column, row and level, each counted from 0.
 * A packed string is base64 of a zlib stream.
 *
 * @typedef {[number, number, number]} Triple
 *
 * @typedef {object} PageData
 * @property {string} title
 * @property {string[]} notes
 * @property {GridData[]} grids
 * @property {QueryData[]} queries
 *
 * @typedef {object} GridData
 * @property {Triple} size
 * @property {Triple} origin the file's coordinates of the first position
 * @property {Triple} signs -1 where positions count down the file's axis, which keeps the picture from being mirrored
 * @property {Ruler[]} rulers for column, row and level
 * @property {{unit: string, origin: Triple, steps: Triple[]}} [world] where positions lie in the file's own space
 * @property {string} axes the names of column, row and level, such as "xyz"
 * @property {Triple} spacing
 * @property {Triple} agent
 * @property {boolean} walking
 * @property {string} description
 * @property {string[]} notes
 * @property {string} walls packed, a bit a cell
 * @property {TypeData[]} types the cells that are neither plain walls nor plainly open
 * @property {{from: Triple, to: Triple, cost: number}[]} links
 * @property {{at: Triple, name: string}[]} names of single cells, such as a judge's portals
 * @property {WeightData} [weights]
 * @property {{ends: number, junctions: number, loops: number, length: number, branches: CurveData[]}} [skeleton]
 *
 * @typedef {object} Ruler
 * @property {string} name
 * @property {number} start its value at position 0
 * @property {number} step from one position to the next
 * @property {boolean} [whole] whether it counts cells
 *
 * @typedef {object} CurveData
 * @property {string} points packed doubles: positions between the centres of cells
 * @property {number} length
 *
 * @typedef {object} TypeData
 * @property {string} meaning one of a legend's; or "key", "lock", "unknown", "named", or "margin" if a radius closes it
 * @property {boolean} enterable whether this mover can enter it
 * @property {string} [pair] for a key and its locks, the name of the key
 * @property {[number, number]} [solid] from where to where it is solid, as shares of a cell's height
 * @property {number} [cost]
 * @property {string} cells packed, a bit a cell
 *
 * @typedef {object} WeightData
 * @property {string} values packed doubles: the different weights, rising
 * @property {string} ranks packed, for each cell an index into the values, or -1 for a wall
 * @property {boolean} exact false if there were so many that they were rounded to three digits
 *
 * @typedef {object} QueryData
 * @property {string} label
 * @property {number} grid
 * @property {Triple[]} starts
 * @property {Triple[]} goals
 * @property {Triple[]} [via]
 * @property {{cost: number | null, tolerance: number}} [published] the cost that the file states, or null for no route
 * @property {{cells: string, words: string}} [region] where a route may end, packed, a bit a cell
 * @property {number | null} [limit] the greatest cost of a route
 * @property {boolean} [anyAngle] whether a route's positions are only its corners
 * @property {SearchData[]} searches
 * @property {{cells: string, count: number, complete: boolean}} [reached] packed, a bit a cell
 *
 * @typedef {object} SearchData
 * @property {string} solver
 * @property {"found" | "unreachable" | "stopped"} status
 * @property {string} reason
 * @property {string} [cause] why an end is blocked
 * @property {string} [judged] the answer in the words of the file's judge
 * @property {number} expanded
 * @property {number} [steps] of the route that is drawn
 * @property {number} [cost]
 * @property {number} [turns] if the query cares about them
 * @property {number} [bound] a cost that no route is below, if the route may not be the shortest
 * @property {"nearest" | "stopped"} [ending] where the route ends, if not at a goal
 * @property {boolean} [overLimit] whether the route is a shortest one that the limit rules out
 * @property {string} route packed positions
 * @property {string[]} kinds the different kinds of its steps
 * @property {string} stepKinds packed, for each step an index into the kinds
 * @property {{from: number, words: string}[]} [states] what the route remembers, from each step at which that changes
 * @property {number[]} [feet] for each position, how far the feet are above the floor of its cell
 * @property {CurveData} [centreline]
 * @property {string} replay packed cell indexes
 * @property {number} reported how many cells the replay would have, had it not been thinned
 * @property {number} distinct how many different cells those are
 * @property {number} outside how many more were reported outside the part that is shown
 * @property {number} stride the replay keeps one cell in this many
 */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {string} packed */
export async function unpackBytes(packed) {
  const zipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Reads zigzag varints, each the difference from the number `lag` places before it.
 *
 * @param {string} packed
 * @param {number} lag
 */
export async function unpackInts(packed, lag) {
  const bytes = await unpackBytes(packed);
  const numbers = new Int32Array(bytes.length);
  let count = 0;
  let zigzag = 0;
  let shift = 0;
  for (const byte of bytes) {
    zigzag |= (byte & 127) << shift;
    shift += 7;
    if (byte < 128) {
      numbers[count] = (count < lag ? 0 : numbers[count - lag]) + ((zigzag >>> 1) ^ -(zigzag & 1));
      count++;
      zigzag = shift = 0;
    }
  }
  return numbers.subarray(0, count);
}

/**
 * @param {CurveData} curve
 * @returns {Promise<Triple[]>}
 */
export async function unpackCurve({ points }) {
  return triples(new Float64Array((await unpackBytes(points)).buffer));
}

/**
 * @param {ArrayLike<number>} flat
 * @returns {Triple[]}
 */
export function triples(flat) {
  return Array.from({ length: flat.length / 3 }, (_, i) => [flat[3 * i], flat[3 * i + 1], flat[3 * i + 2]]);
}
