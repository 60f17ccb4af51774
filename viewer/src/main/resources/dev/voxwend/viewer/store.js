/** @import { Model, Search } from "./model.js" */
import { page } from "./data.js";
import { canSpread, loadModel } from "./model.js";

/**
 * Everything that the views draw from, apart from their cameras.
 *
 * @typedef {object} State
 * @property {number} query
 * @property {Model} model
 * @property {Search | undefined} search none for a grid without a query
 * @property {number} shown how many cells of the replay are drawn; the route appears with the last
 * @property {boolean} playing
 * @property {number} level
 * @property {boolean} cut
 * @property {boolean} spread
 * @property {string} walls "glass", "solid" or "hidden"
 * @property {boolean} dark
 *
 * @typedef {(state: State, changed: (...keys: (keyof State)[]) => boolean) => void} Watcher
 */

/** @type {Watcher[]} */
const watchers = [];
// The address names the case, so that it is still there after a reload.
let wantedQuery = page.queries[Number(location.hash.slice(1)) - 1] ? Number(location.hash.slice(1)) - 1 : 0;

/**
 * What the user has chosen. It outlasts a change of case, where the rest is chosen afresh to suit the new grid.
 *
 * @type {Partial<Pick<State, "walls" | "spread" | "cut">>}
 */
const chosen = {};

/** @type {State} */
export const state = {
  ...opening(wantedQuery, await loadModel(wantedQuery), 0),
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
};

/**
 * Calls a watcher now, and after every change.
 *
 * @param {Watcher} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
  watcher(state, () => true);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  for (const watcher of watchers) watcher(state, (...keys) => keys.some((key) => before[key] !== state[key]));
}

/** @param {number} index */
export async function showQuery(index) {
  if (!page.queries[index]) return;
  wantedQuery = index;
  const model = await loadModel(index);
  if (wantedQuery !== index) return;
  const solver = state.search ? state.model.searches.indexOf(state.search) : 0;
  history.replaceState(null, "", `#${index + 1}`);
  update(opening(index, model, solver));
}

/** @param {typeof chosen} settings */
export function choose(settings) {
  Object.assign(chosen, settings);
  update(settings);
}

/** @param {number} by */
export function stepQuery(by) {
  return showQuery(wantedQuery + by);
}

/** @param {number} index */
export function showSearch(index) {
  const search = state.model.searches[index];
  if (search) update({ search, shown: state.playing ? 0 : search.cells.length });
}

/** @param {number} level */
export function cutAt(level) {
  chosen.cut = true;
  update({ level: clamp(level, state.model.grid.size[2] - 1), cut: true });
}

/** @param {number} shown */
export function seek(shown) {
  update({ shown: clamp(shown, state.search?.cells.length ?? 0), playing: false });
}

export function toggleSpread() {
  const spread = !state.spread && canSpread(state.model.grid);
  if (spread !== state.spread) choose({ spread, walls: spread ? "solid" : "glass" });
}

/** @type {(value: number, most: number) => number} */
export function clamp(value, most) {
  return Math.max(0, Math.min(most, value));
}

/**
 * @param {number} query
 * @param {Model} model
 * @param {number} solver
 */
function opening(query, model, solver) {
  const search = model.searches.at(solver) ?? model.searches.at(0);
  const levels = model.grid.size[2];
  const level = clamp(model.query.starts.at(0)?.[2] ?? levels >> 1, levels - 1);
  const look = { cut: false, ...firstLook(model.grid), ...chosen };
  look.spread &&= canSpread(model.grid);
  return { query, model, search, shown: search?.cells.length ?? 0, playing: false, level, ...look };
}

/**
 * A few levels read best as floor plans, one above another; many, as one block of glass; a walker's ground, solid.
 *
 * @param {Model["grid"]} grid
 */
function firstLook(grid) {
  const spread = canSpread(grid) && grid.size[2] <= 6 && !grid.walking && !grid.skeleton;
  const bare = !grid.skeleton && page.queries.every((query) => query.searches.length === 0);
  return { spread, walls: spread || bare || grid.walking || grid.size[2] === 1 ? "solid" : "glass" };
}
