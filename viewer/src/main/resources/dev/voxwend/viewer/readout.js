/** @import { Triple } from "./data.js" */
/** @import { State } from "./store.js" */
import { cellName, isMixed } from "./model.js";
import { number, typeName, weightText } from "./words.js";

/**
 * Says all that is known of one cell.
 *
 * @param {State} state
 * @param {Triple} cell
 */
export function describeCell({ model: { grid, region }, search }, cell) {
  /** @param {Triple} other */
  const isHere = (other) => other.every((at, axis) => at === cell[axis]);
  const type = grid.types.find(({ mask }) => mask.has(...cell));
  const weight = grid.weights?.at(cell);
  const step = search?.path.findIndex(isHere) ?? -1;
  const facts = [
    type && typeName(type),
    weight !== undefined && `weight ${grid.weights?.exact ? "" : "about "}${weightText(weight, !grid.weights?.exact)}`,
    !type && weight === undefined && (grid.mask.has(...cell) ? "wall" : "open"),
    region?.has(...cell) && "near enough to the goal",
    ...grid.links
      .filter(({ from }) => isHere(from))
      .map(({ to, cost }) => `link to ${cellName(grid, to)} at cost ${number(cost)}`),
    search && step > 0 && isMixed(search) && `step ${number(step)}, ${search.kinds[search.kindOfStep[step - 1]]}`,
  ];
  return `${cellName(grid, cell)}: ${facts.filter(Boolean).join(" · ")}`;
}
