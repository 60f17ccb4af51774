/** @import { Triple } from "./data.js" */
/** @import { Search } from "./model.js" */
/** @import { SliceLens } from "./slice-lens.js" */
/** @import { State } from "./store.js" */
import { themeColour } from "./dom.js";
import { isMixed, kindColour } from "./model.js";
import { farCorner } from "./places.js";
import { branchColour } from "./type-looks.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {Record<string, [number, number][]>} */
const SHAPES = {
  goal: [
    [0, -1.25],
    [1.25, 0],
    [0, 1.25],
    [-1.25, 0],
  ],
  lock: [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ],
  burst: Array.from({ length: 12 }, (_, i) => {
    const reach = i % 2 ? 0.5 : 1.25;
    return [reach * Math.cos((i * Math.PI) / 6), reach * Math.sin((i * Math.PI) / 6)];
  }),
  up: [
    [0, -1.1],
    [1, 0.7],
    [-1, 0.7],
  ],
  down: [
    [0, 1.1],
    [1, -0.7],
    [-1, -0.7],
  ],
};

/**
 * Draws the route and its ends over a level: strong on the level itself, faint elsewhere.
 *
 * @param {Pen} pen
 * @param {SliceLens} lens
 * @param {State} state
 */
export function drawMarks(pen, lens, { model: { grid, query }, search, shown, level }) {
  const { left, top, wide, high, centre } = lens;
  const cell = Math.min(wide, high, 48);
  const path = search && shown === search.cells.length ? search.path : [];
  pen.lineCap = pen.lineJoin = "round";
  for (const { from, to } of grid.links.filter((link) => link.from[2] === level || link.to[2] === level)) {
    pen.setLineDash([3, 5]);
    stroke(pen, [[centre(from), centre(to)]], "link", 2);
    pen.setLineDash([]);
    mark(pen, centre(to), Math.max(3, 0.2 * cell), "dot", "link");
  }
  grid.branches.forEach(({ line }, index) => drawCurve(pen, lens, line, level, branchColour(index)));
  for (const { meaning, mask } of grid.types.filter(({ pair }) => pair !== undefined)) {
    mask.forEachOn(level, (column, row) => mark(pen, centre([column, row]), 0.22 * cell, meaning, "ink"));
  }
  if (search?.curve && path.length > 0) drawCurve(pen, lens, search.curve, level, "route-end");
  else if (search && path.length > 0) drawRoute(pen, lens, search, level, query.anyAngle ?? false);

  (search?.curve ? [] : path).forEach((from, i) => {
    if (from[2] !== level) return;
    if (search?.kinds[search.kindOfStep[i - 1]] === "break")
      mark(pen, centre(from), 0.36 * cell, "burst", "step-break");
    const rise = (path[i + 1] ?? from)[2] - level;
    if (rise !== 0) mark(pen, centre(from), Math.max(5, 0.36 * cell), rise > 0 ? "up" : "down", "ink");
    else if (i > 0 && (query.anyAngle || path[i - 1][2] !== level))
      mark(pen, centre(from), Math.max(3, 0.24 * cell), "dot", "route-end");
  });

  for (const waypoint of query.via ?? []) {
    pen.globalAlpha = waypoint[2] === level ? 1 : 0.35;
    mark(pen, centre(waypoint), Math.max(5, 0.28 * cell), "goal", "link");
  }
  pen.globalAlpha = 1;

  const last = search?.ending && path.at(-1);
  if (last && last[2] === level) mark(pen, centre(last), Math.max(5, 0.3 * cell), "dot", "ink");

  for (const [role, ends] of Object.entries({ start: query.starts, goal: query.goals })) {
    for (const end of ends) {
      pen.globalAlpha = end[2] === level ? 1 : 0.35;
      if (grid.agent[0] * grid.agent[1] > 1) {
        pen.strokeStyle = themeColour(role);
        pen.lineWidth = 1.5;
        const [column, row] = farCorner(grid, end).map((far, axis) => Math.min(far, end[axis]));
        pen.strokeRect(left + column * wide, top + row * high, grid.agent[0] * wide, grid.agent[1] * high);
      }
      mark(pen, centre(end), Math.max(6, 0.36 * cell) * (end[2] === level ? 1 : 0.7), role, role);
      const rise = String(end) === String(path[0]) && end[2] === level ? (path[1] ?? end)[2] - level : 0;
      if (rise !== 0) mark(pen, centre(end), Math.max(3, 0.2 * cell), rise > 0 ? "up" : "down", "floor");
    }
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {SliceLens} lens
 * @param {Search} search
 * @param {number} level
 * @param {boolean} anyAngle
 */
function drawRoute(pen, { centre, wide, high }, search, level, anyAngle) {
  const steps = search.path.slice(1).map((to, i) => [search.path[i], to]);
  pen.globalAlpha = 0.35;
  stroke(
    pen,
    steps.map((step) => step.map(centre)),
    "route-end",
    1.25,
  );
  pen.globalAlpha = 1;
  search.kinds.forEach((kind, index) => {
    const here = steps
      .filter((_, i) => search.kindOfStep[i] === index)
      .map(([from, to]) =>
        anyAngle ? partOn(level, from, to) : from[2] === level || to[2] === level ? [from, to] : [],
      );
    const colour = isMixed(search) ? kindColour(kind) : "route-end";
    stroke(
      pen,
      here.map((step) => step.map(centre)),
      colour,
      Math.max(3, 0.28 * Math.min(wide, high, 48)),
    );
  });
}

/**
 * Draws a smooth line: strong where it runs through the level, faint elsewhere.
 *
 * @param {Pen} pen
 * @param {SliceLens} lens
 * @param {Triple[]} line
 * @param {number} level
 * @param {string} colour
 */
function drawCurve(pen, { centre }, line, level, colour) {
  const pieces = line.slice(1).map((to, i) => [line[i], to]);
  pen.globalAlpha = 0.4;
  stroke(
    pen,
    pieces.map((piece) => piece.map(centre)),
    colour,
    1.25,
  );
  pen.globalAlpha = 1;
  const here = pieces.filter((piece) => piece.some((point) => Math.abs(point[2] - level) <= 0.5));
  stroke(
    pen,
    here.map((piece) => piece.map(centre)),
    colour,
    3,
  );
}

/**
 * Returns the ends of the part of a segment that runs through a level, or none.
 *
 * @param {number} level
 * @param {Triple} from
 * @param {Triple} to
 */
function partOn(level, from, to) {
  if (level < Math.min(from[2], to[2]) || level > Math.max(from[2], to[2])) return [];
  return [level - 0.5, level + 0.5].map((height) => {
    const share = Math.max(0, Math.min(1, (height - from[2]) / (to[2] - from[2])));
    return from.map((at, axis) => at + share * (to[axis] - at));
  });
}

/** @type {(pen: Pen, lines: [number, number][][], colour: string, width: number) => void} */
function stroke(pen, lines, colour, width) {
  pen.beginPath();
  for (const [from, to] of lines.filter((line) => line.length > 0)) {
    pen.moveTo(...from);
    pen.lineTo(...to);
  }
  pen.strokeStyle = themeColour(colour);
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {[number, number]} centre
 * @param {number} radius
 * @param {string} shape one of SHAPES, or else a disc
 * @param {string} colour
 */
function mark(pen, [x, y], radius, shape, colour) {
  pen.beginPath();
  if (shape in SHAPES) for (const [dx, dy] of SHAPES[shape]) pen.lineTo(x + dx * radius, y + dy * radius);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.closePath();
  pen.strokeStyle = themeColour("floor");
  pen.lineWidth = Math.min(3, radius / 2);
  pen.stroke();
  pen.fillStyle = themeColour(colour);
  pen.fill();
}
