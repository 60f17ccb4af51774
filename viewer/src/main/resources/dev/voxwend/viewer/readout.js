/** @import { Triple } from "./data.js" */
/** @import { Search } from "./model.js" */
/** @import { State } from "./store.js" */
import { isMixed } from "./model.js";
import { cellName, pointName } from "./places.js";
import { measure, number, typeName, weightText } from "./words.js";

const MOST_VISITS = 3;

/**
 * Says all that is known of one cell.
 *
 * @param {State} state
 * @param {Triple} cell
 */
export function describeCell({ model: { grid, query, region }, search }, cell) {
  /** @param {Triple} other */
  const isHere = (other) => other.every((at, axis) => at === cell[axis]);
  const type = grid.types.find(({ mask }) => mask.has(...cell));
  const name = grid.names.find(({ at }) => isHere(at))?.name;
  const weight = grid.weights?.at(cell);
  const waypoint = query.via?.findIndex(isHere) ?? -1;
  const branch = grid.branches.findIndex(({ line }) =>
    line.some((at) => at.every((v, k) => Math.abs(v - cell[k]) <= 0.75)),
  );
  const steps = search?.path.flatMap((at, step) => (isHere(at) ? [step] : [])) ?? [];
  const facts = [
    name ?? (type && typeName(type)),
    weight !== undefined && `weight ${grid.weights?.exact ? "" : "about "}${weightText(weight, !grid.weights?.exact)}`,
    !name && !type && weight === undefined && (grid.mask.has(...cell) ? "wall" : "open"),
    query.starts.some(isHere) && "start",
    query.goals.some(isHere) && "goal",
    waypoint >= 0 && `waypoint ${waypoint + 1}`,
    region?.has(...cell) && "near enough to the goal",
    branch >= 0 && `branch ${branch + 1}, ${measure(grid.branches[branch].length, grid)} long`,
    ...grid.links
      .filter(({ from }) => isHere(from))
      .map(({ to, cost }) => `link to ${cellName(grid, to)} at cost ${number(cost)}`),
    ...steps.slice(0, MOST_VISITS).map((step) => search && describeStep(search, step)),
  ];
  const point = pointName(grid, cell);
  return `${cellName(grid, cell)}${point ? ` (${point})` : ""}: ${facts.filter(Boolean).join(" · ")}`;
}

/**
 * @param {Search} search
 * @param {number} step how many steps the route has taken when it is in the cell
 */
function describeStep(search, step) {
  const { path, kinds, kindOfStep, states, feet } = search;
  const rise = (path[step + 1] ?? path[step])[2] - path[step][2];
  return [
    step > 0 && `step ${number(step)}`,
    step > 0 && isMixed(search) && kinds[kindOfStep[step - 1]],
    rise !== 0 && (rise > 0 ? "goes up" : "goes down"),
    feet?.[step] && `feet ${number(Math.abs(feet[step]))} ${feet[step] > 0 ? "above" : "below"} its floor`,
    states?.filter(({ from }) => from <= step).at(-1)?.words,
  ]
    .filter(Boolean)
    .join(", ");
}
