/** @import { GridData, QueryData, SearchData, Triple, TypeData } from "./data.js" */
import { page, triples, unpackBytes, unpackCurve, unpackInts } from "./data.js";
import { Mask } from "./mask.js";
import { Weights } from "./weights.js";

const PLAIN_KINDS = ["move", "walk"];
const COLOURED_KINDS = ["climb", "fall", "ladder", "swim", "jump", "door", "link", "break"];

/**
 * One query, unpacked for drawing.
 *
 * @typedef {object} Model
 * @property {Grid} grid
 * @property {QueryData} query
 * @property {Search[]} searches
 * @property {Mask | undefined} reached
 * @property {Mask | undefined} region
 *
 * @typedef {Omit<GridData, "types" | "weights"> & {mask: Mask, types: CellType[], weights?: Weights, branches: Branch[]}} Grid
 * @typedef {{line: Triple[], length: number}} Branch
 * @typedef {TypeData & {mask: Mask}} CellType
 * @typedef {SearchData & {path: Triple[], curve?: Triple[], kindOfStep: Int32Array, cells: Int32Array}} Search
 */

/** @type {{data: GridData, grid: Promise<Grid>} | undefined} */
let latest;

/**
 * @param {number} index
 * @returns {Promise<Model>}
 */
export async function loadModel(index) {
  const query = page.queries[index];
  const data = page.grids[query.grid];
  if (latest?.data !== data) latest = { data, grid: loadGrid(data) };
  return {
    grid: await latest.grid,
    query,
    searches: await Promise.all(query.searches.map(loadSearch)),
    reached: query.reached && (await loadMask(data.size, query.reached.cells)),
    region: query.region && (await loadMask(data.size, query.region.cells)),
  };
}

/** @type {(size: Triple, packed: string) => Promise<Mask>} */
async function loadMask(size, packed) {
  return new Mask(size, await unpackBytes(packed));
}

/** @param {GridData} data */
async function loadGrid(data) {
  const types = data.types.map(async (type) => ({ ...type, mask: await loadMask(data.size, type.cells) }));
  const branches = (data.skeleton?.branches ?? []).map(async (each) => ({ ...each, line: await unpackCurve(each) }));
  return {
    ...data,
    branches: await Promise.all(branches),
    mask: await loadMask(data.size, data.walls),
    types: await Promise.all(types),
    weights: data.weights && (await Weights.load(data.size, data.weights)),
  };
}

/** @param {SearchData} data */
async function loadSearch(data) {
  return {
    ...data,
    path: triples(await unpackInts(data.route, 3)),
    curve: data.centreline && (await unpackCurve(data.centreline)),
    kindOfStep: await unpackInts(data.stepKinds, 1),
    cells: await unpackInts(data.replay, 1),
  };
}

/**
 * Says whether the levels are few and small enough to be drawn apart.
 *
 * @param {{size: Triple}} grid
 */
export function canSpread({ size: [columns, rows, levels] }) {
  return levels > 1 && levels <= 64 && columns * rows * levels <= 300_000;
}

/**
 * Returns how many of the latest cells of a replay are drawn as its front.
 *
 * @param {Search} search
 * @param {number} shown
 */
export function frontLength({ cells }, shown) {
  return shown === cells.length ? 0 : Math.max(3, cells.length / 25);
}

/**
 * Says whether a route does more than move or walk, and so is coloured by its kinds of step.
 *
 * @param {SearchData} search
 */
export function isMixed({ kinds }) {
  return kinds.some((kind) => !PLAIN_KINDS.includes(kind));
}

/**
 * Returns the name of the theme's colour for a kind of step.
 *
 * @param {string} kind
 */
export function kindColour(kind) {
  if (PLAIN_KINDS.includes(kind)) return "route";
  return COLOURED_KINDS.includes(kind) ? `step-${kind}` : "step-other";
}
