/** @import { QueryData, SearchData, Triple, TypeData } from "./data.js" */
/** @import { Grid } from "./model.js" */
import { cellName } from "./places.js";

/** @type {Record<string, string>} */
const REASONS = {
  "blocked start": "The start is blocked",
  "blocked goal": "The goal is blocked",
  "max expanded": "Stopped at the limit on expanded cells",
  timeout: "Stopped at the time limit",
};

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 3 });
}

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : noun.endsWith("ch") ? "es" : "s"}`;
}

/**
 * @param {number} weight
 * @param {boolean} brief whether three digits will do
 */
export function weightText(weight, brief) {
  if (brief && !Number.isInteger(weight)) return String(Number(weight.toPrecision(3)));
  // A file's 0.1 in single precision has more digits as a double, which nobody wrote.
  for (let digits = 1; digits <= 9; digits++) {
    const short = Number(weight.toPrecision(digits));
    if (!Number.isInteger(weight) && Math.fround(short) === weight) return String(short);
  }
  return String(Number.isInteger(weight) ? weight : Number(weight.toPrecision(7)));
}

/**
 * Writes a length or a cost, with the file's unit if it has one.
 *
 * @param {number} value
 * @param {Grid} grid
 */
export function measure(value, { world }) {
  return world ? `${number(value)} ${world.unit}` : number(value);
}

/** @type {Record<string, string>} */
const TYPE_NAMES = { margin: "too near a wall", unknown: "unknown space" };

/** @param {TypeData} type */
export function typeName({ meaning, cost, enterable, pair, solid }) {
  if (meaning in TYPE_NAMES) return TYPE_NAMES[meaning];
  if (pair !== undefined) return `${meaning} ${meaning === "lock" ? pair.toUpperCase() : pair}`;
  const height = solid ? ` from ${number(solid[0])} to ${number(solid[1])} high` : "";
  const price = cost === undefined ? "" : ` at cost ${number(cost)}`;
  return `${meaning}${height}${price}${enterable || solid ? "" : ", not entered"}`;
}

/**
 * Says whether a search has ended with another answer than the one that the file publishes.
 *
 * @param {QueryData} query
 * @param {SearchData | undefined} search
 */
export function differs({ published }, search) {
  if (!published || !search || search.status === "stopped") return false;
  if (published.cost === null || search.status !== "found")
    return (published.cost === null) === (search.status === "found");
  return Math.abs((search.cost ?? 0) - published.cost) > published.tolerance;
}

/**
 * @param {QueryData} query
 * @param {SearchData | undefined} search
 */
export function outcome({ limit, anyAngle }, search) {
  if (!search) return "No query";
  if (search.status === "found") return counted(search.steps ?? 0, anyAngle ? "segment" : "step");
  if (search.reason === "max cost") return `No route within ${number(limit ?? 0)}`;
  return search.status === "stopped" ? "Stopped" : "No route";
}

/**
 * @param {Grid} grid
 * @param {QueryData} query
 * @param {SearchData | undefined} search
 */
export function verdict(grid, query, search) {
  if (grid.skeleton) return `${counted(grid.branches.length, "branch")}, ${measure(grid.skeleton.length, grid)}`;
  if (search?.centreline) return `Centreline of ${measure(search.centreline.length, grid)}`;
  if (search?.reason.startsWith("blocked")) return REASONS[search.reason];
  if (search?.status === "stopped") return REASONS[search.reason] ?? outcome(query, search);
  const found = search?.status === "found";
  return [
    outcome(query, search),
    found && search.turns !== undefined && !query.anyAngle && counted(search.turns, "turn"),
    found && (grid.world || search.cost !== search.steps) && `cost ${measure(search.cost ?? 0, grid)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {Grid} grid
 * @param {QueryData} query
 * @param {SearchData | undefined} search
 * @param {Triple | undefined} end of the route
 */
export function detail(grid, query, search, end) {
  if (grid.skeleton) {
    const { ends, junctions, loops } = grid.skeleton;
    return [counted(ends, "end"), counted(junctions, "junction"), counted(loops, "loop")].join(" · ");
  }
  const { starts, goals, via, region, limit, reached, published } = query;
  if (!search) return "Give --from and --to to see a route.";
  /** @type {(cells: Triple[], noun: string) => string} */
  const ends = (cells, noun) => (cells.length === 1 ? cellName(grid, cells[0]) : counted(cells.length, noun));
  const cost = measure(search.cost ?? 0, grid);
  return [
    `From ${ends(starts, "start")} to ${region?.words ?? ends(goals, "goal")}`,
    via?.length && `By way of ${ends(via, "waypoint")}`,
    search.cause && search.cause[0].toUpperCase() + search.cause.slice(1),
    published &&
      `${differs(query, search) ? "≠ It differs from the published" : "Published"} length: ${published.cost === null ? "no route" : number(published.cost)}`,
    search.reason === "max cost" && !search.overLimit && reached?.complete && "There is no route at any cost",
    search.overLimit && `The shortest route costs ${cost}, over the limit of ${number(limit ?? 0)}`,
    search.status === "found" && typeof limit === "number" && `The limit is ${number(limit)}`,
    search.bound !== undefined && `No route costs under ${number(search.bound)}`,
    reached && `${reached.complete ? "" : "At least "}${counted(reached.count, "cell")} can be reached`,
    search.ending === "nearest" && end && `The nearest is ${cellName(grid, end)}, at cost ${cost}`,
    search.ending === "stopped" && "The route shown is partial",
    search.status !== "found" && search.judged && `The judge's answer is ${search.judged}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {SearchData | undefined} search */
export function replayNotes(search) {
  if (!search) return [];
  const { stride, reported, outside, expanded } = search;
  return [
    outside > 0 &&
      `The replay has the ${counted(reported, "visit")} in the part shown. The table also counts the ${number(outside)} outside it.`,
    reported + outside < expanded &&
      `The table also counts ${number(expanded - reported - outside)} expansions that the solver did not report.`,
    stride > 1 && `The replay is thinned: it shows one cell in ${number(stride)}. The route and the table are exact.`,
  ].filter((note) => note !== false);
}
