/** @import { TypeData } from "./data.js" */
import { themeColour } from "./dom.js";

/**
 * How solid each kind of cell looks in 3D, if not wholly. A route may run through any of these.
 *
 * @type {Record<string, number>}
 */
const OPACITIES = { water: 0.6, hazard: 0.8, ladder: 0.6, door: 0.6, gate: 0.6, open: 0.5, margin: 0.45, named: 0.7 };

/** The theme's colours for keys and their locks, and for a second and later entry of one meaning. */
const SPARE_COLOURS = 8;

/**
 * Returns the colour of an entry of the legend, as #rrggbb. The first of each meaning has the meaning's own colour.
 * A key and its lock have the same.
 *
 * @param {TypeData[]} types all those of the grid
 * @param {TypeData} type
 */
export function typeColour(types, type) {
  /** @param {TypeData} each */
  const entry = (each) => each.pair ?? `${each.meaning} ${each.cost}`;
  const own = (/** @type {TypeData} */ each) =>
    each.pair === undefined && entry(types.find(({ meaning }) => meaning === each.meaning) ?? each) === entry(each);
  if (own(type)) return themeColour(`cell-${type.meaning}`) || themeColour("cell-other");
  const spare = [...new Set(types.filter((each) => !own(each)).map(entry))].indexOf(entry(type));
  return lightened(themeColour(`spare-${spare % SPARE_COLOURS}`), Math.floor(spare / SPARE_COLOURS));
}

/**
 * Returns the name of the theme's colour for a branch of a skeleton.
 *
 * @param {number} index
 */
export function branchColour(index) {
  return `spare-${index % SPARE_COLOURS}`;
}

/** @param {TypeData} type */
export function typeOpacity({ meaning }) {
  return OPACITIES[meaning] ?? 1;
}

/**
 * @param {string} colour as #rrggbb
 * @returns {number[]} its red, green and blue, from 0 to 255
 */
export function channels(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** @type {(colour: string, times: number) => string} */
function lightened(colour, times) {
  const paler = channels(colour).map((channel) => Math.round(255 - (255 - channel) * 0.75 ** times));
  return `#${paler.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
