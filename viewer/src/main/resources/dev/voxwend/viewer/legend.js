/** @import { Model, Search } from "./model.js" */
import { make } from "./dom.js";
import { isMixed, kindColour } from "./model.js";
import { WEIGHT_TINT } from "./slice-image.js";
import { typeColour } from "./type-looks.js";
import { number, typeName, weightText } from "./words.js";

const MOST_STATES = 12;

/**
 * Lists the marks and colours that are in use, in groups.
 *
 * @param {Model} model
 * @param {Search | undefined} search
 */
export function legend({ grid, query, reached, region }, search) {
  const path = search?.path ?? [];
  const kinds = search && isMixed(search) ? search.kinds : [];
  // The many heights of a game's blocks share one entry. The readout gives each cell's own.
  const entries = new Map(grid.types.map((type) => [entryName(grid, type), typeColour(grid.types, type)]));
  const groups = {
    "": [
      search && key("Start", "var(--start)", "round"),
      query.goals.length > 0 && key("Goal", "var(--goal)", "diamond"),
      region && key("Near enough to the goal", mixed("goal", 0.35)),
      search?.ending && key(search.ending === "nearest" ? "Nearest" : "Stopped", "var(--ink)", "round"),
      query.via?.length && key("Waypoint", "var(--link)", "diamond"),
      grid.skeleton &&
        key("Branches", "linear-gradient(90deg, var(--spare-0), var(--spare-1), var(--spare-2))", "line"),
      path.length > 0 &&
        !kinds.length &&
        key(search?.curve ? "Centreline" : "Route", "linear-gradient(90deg, var(--route), var(--route-end))", "line"),
      path.some((cell) => cell[2] !== path[0][2]) && make("li", {}, "▲▼ Goes up, down"),
      grid.links.length > 0 && key("Link, to its dot", "var(--link)", "dashed"),
      search?.cells.length && key("Expanded", "var(--search)"),
      reached && key("Reachable", "var(--reached)"),
      key("Wall", "var(--wall)"),
    ],
    Steps: kinds.map((kind, index) => {
      const count = search?.kindOfStep.filter((each) => each === index).length ?? 0;
      return key(`${number(count)} ${kind}`, `var(--${kindColour(kind)})`, "line");
    }),
    Cells: [...entries].map(([name, tint]) => key(name, tint)),
    State: (search?.states ?? [])
      .filter(({ words }) => words)
      .slice(0, MOST_STATES)
      .map(({ from, words }) => make("li", {}, `From step ${number(from)}: ${words}`)),
    Weights: (grid.weights?.keys() ?? []).map(({ weight, shade }) =>
      key(weightText(weight, true), mixed("weight", WEIGHT_TINT * shade), "framed"),
    ),
  };
  return Object.entries(groups)
    .filter(([, keys]) => keys.length > 0)
    .map(([name, keys]) => {
      const list = make("ul", { className: name.toLowerCase() }, ...keys.flatMap((each) => each || []));
      if (name) list.prepend(make("li", { className: "group" }, name));
      return list;
    });
}

/** @type {(grid: Model["grid"], type: import("./data.js").TypeData) => string} */
function entryName({ names }, type) {
  if (type.meaning === "named") return [...new Set(names.map(({ name }) => name.split(" ")[0]))].join(", ");
  return type.solid ? `${type.meaning}, part of a cell` : typeName(type);
}

/** @type {(tint: string, amount: number) => string} */
function mixed(tint, amount) {
  return `color-mix(in srgb, var(--${tint}) ${100 * amount}%, var(--floor))`;
}

/** @type {(text: string, background: string, shape?: string) => HTMLElement} */
function key(text, background, shape = "") {
  const swatch = make("i", { className: shape });
  swatch.style.background = background;
  return make("li", {}, swatch, text);
}
