/** @import { Ruler, Triple } from "./data.js" */
/** @import { Grid } from "./model.js" */

/**
 * Writes a position as the command line does: x,y,z in the file's cells.
 *
 * @param {Grid} grid
 * @param {Triple} position
 */
export function cellName({ axes, origin, signs }, position) {
  return [..."xyz"]
    .map((name) => axes.indexOf(name))
    .map((axis) => origin[axis] + signs[axis] * position[axis])
    .join(",");
}

/**
 * Writes where a position lies in the file's own space, if the file has a unit.
 *
 * @param {Grid} grid
 * @param {Triple} position
 */
export function pointName({ world, size }, position) {
  if (!world) return undefined;
  const point = world.origin.map((start, k) =>
    world.steps.reduce((sum, step, axis) => sum + step[k] * position[axis], start),
  );
  const finest = Math.min(...world.steps.map((step) => Math.hypot(...step)));
  const flat = size[2] === 1 && point[2] === 0;
  return `${(flat ? point.slice(0, 2) : point).map((value) => rounded(value, finest / 10)).join(", ")} ${world.unit}`;
}

/**
 * Picks round values along a stretch of a ruler.
 *
 * @param {Ruler} ruler
 * @param {number} first the position at which the stretch begins
 * @param {number} last
 * @param {number} most about how many there is room for
 * @returns {{position: number, text: string}[]}
 */
export function ticks({ start, step, whole }, first, last, most) {
  const [low, high] = [start + first * step, start + last * step].sort((a, b) => a - b);
  const least = Math.max(whole ? 1 : 0, (high - low + Math.abs(step)) / most);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const found = [];
  for (let count = Math.ceil(low / gap); count * gap <= high; count++) {
    found.push({ position: (count * gap - start) / step, text: rounded(count * gap, gap) });
  }
  return found;
}

/**
 * Returns the far corner of the mover's body, which reaches along the file's axes from the position that names it.
 *
 * @param {Grid} grid
 * @param {Triple} position
 * @returns {Triple}
 */
export function farCorner({ agent, signs }, position) {
  const [column, row, level] = position.map((at, axis) => at + signs[axis] * (agent[axis] - 1));
  return [column, row, level];
}

/** @type {(value: number, precision: number) => string} */
function rounded(value, precision) {
  return String(Number(value.toFixed(Math.max(0, Math.min(20, Math.ceil(-Math.log10(precision)))))));
}
