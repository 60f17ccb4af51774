/** @import { Triple } from "./data.js" */
/** @import { Grid, Model, Search } from "./model.js" */
/** @import { Space } from "./space.js" */
import {
  BackSide,
  Box3Helper,
  BufferGeometry,
  CapsuleGeometry,
  Float32BufferAttribute,
  GreaterDepth,
  Group,
  LineBasicMaterial,
  LineSegments,
  OctahedronGeometry,
  SphereGeometry,
} from "three";
import { isMixed, kindColour } from "./model.js";
import { colour, copies, LAYER, mesh, shader } from "./parts.js";
import { farCorner } from "./places.js";
import { branchColour } from "./type-looks.js";

/** Each piece of a tube has some hundred triangles. A larger skeleton is drawn in lines, so that it turns without a graphics card. */
const MOST_TUBES = 1000;

// A shape's lower half is put at "tail" and its upper half at "head", whose w is how far along the route they are.
const vertexShader = `
  attribute vec4 tail, head;
  uniform float pixel, radius, leastPixels, rimPixels, waist;
  varying vec3 facing;
  varying float along, height;
  void main() {
    vec3 axis = head.xyz == tail.xyz ? vec3(0, 1, 0) : normalize(head.xyz - tail.xyz);
    vec3 across = normalize(cross(axis, abs(axis.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
    mat3 turn = mat3(across, axis, cross(across, axis));
    vec4 end = position.y > 0.0 ? head : tail;
    float onePixel = pixel * length((modelViewMatrix * vec4(end.xyz, 1.0)).xyz);
    float size = clamp(radius, leastPixels * onePixel, 2.2 * leastPixels * onePixel) + rimPixels * onePixel;
    vec3 offset = position - vec3(0, sign(position.y) * waist, 0);
    facing = normalMatrix * turn * normal;
    along = end.w;
    height = end.y;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(end.xyz + turn * offset * size, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 first, last, backdrop;
  uniform float opacity, ceiling;
  varying vec3 facing;
  varying float along, height;
  void main() {
    float light = 0.74 + 0.36 * max(0.0, dot(normalize(facing), normalize(vec3(-0.3, 0.6, 0.75))));
    gl_FragColor = vec4(mix(mix(first, last, along) * light, backdrop, height > ceiling ? 0.65 : 0.0), opacity);
  }`;

/**
 * Makes the route: an outlined tube, which shows faintly through solid walls and pales above a cut.
 *
 * @param {Search} search
 * @param {Space} space
 * @param {number} ceiling the height of the cut
 */
export function routeTube(search, space, ceiling) {
  const { path, kinds, kindOfStep, curve, feet } = search;
  const look = { radius: 0.17, leastPixels: 2.8, ceiling };
  if (curve)
    return new Group().add(
      ...tubes(runsOf(curve, space), { ...look, first: colour("route"), last: colour("route-end") }),
    );
  const turns = path.flatMap((cell, i) => {
    const straight = i > 0 && i < path.length - 1 && cell.every((at, k) => 2 * at === path[i - 1][k] + path[i + 1][k]);
    return straight && kindOfStep[i - 1] === kindOfStep[i] && [-1, 1].every((by) => feet?.[i + by] === feet?.[i])
      ? []
      : [i];
  });
  /** @param {number} i */
  const point = (i) => [...space.raised(path[i], feet?.[i] ?? 0).toArray(), i / path.length];
  const group = new Group();
  kinds.forEach((kind, index) => {
    const runs = turns
      .slice(1)
      .flatMap((to, i) => (kindOfStep[turns[i]] === index ? [[point(turns[i]), point(to)]] : []));
    const [first, last] = (isMixed(search) ? [kindColour(kind), kindColour(kind)] : ["route", "route-end"]).map(colour);
    group.add(...tubes(runs, { ...look, first, last }));
  });
  return group;
}

/**
 * Makes a tube for each branch of a skeleton, in colours that tell neighbours apart.
 *
 * @param {Grid} grid
 * @param {Space} space
 * @param {number} ceiling
 */
export function branchTubes({ branches }, space, ceiling) {
  const pieces = branches.reduce((sum, { line }) => sum + line.length, 0);
  const group = new Group();
  for (const name of new Set(branches.map((_, index) => branchColour(index)))) {
    const runs = branches.flatMap(({ line }, index) => (branchColour(index) === name ? runsOf(line, space) : []));
    const look = { radius: 0.17, leastPixels: 1.8, ceiling, first: colour(name), last: colour(name) };
    group.add(...(pieces > MOST_TUBES ? [thinLines(runs, name, ceiling)] : tubes(runs, look)));
  }
  return group;
}

/** @type {(runs: number[][][], tint: string, ceiling: number) => LineSegments} */
function thinLines(runs, tint, ceiling) {
  const ends = runs.filter(([tail]) => tail[1] <= ceiling).flatMap((run) => run.flatMap((end) => end.slice(0, 3)));
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(ends, 3));
  const material = new LineBasicMaterial({ color: colour(tint), transparent: true, depthTest: false });
  return Object.assign(new LineSegments(geometry, material), { renderOrder: LAYER.route });
}

/** @type {(line: Triple[], space: Space) => number[][][]} */
function runsOf(line, space) {
  const points = line.map((at, i) => [...space.centre(at).toArray(), i / line.length]);
  return points.slice(1).map((to, i) => [points[i], to]);
}

/**
 * Makes a thin line for each link, with a dot where it arrives.
 *
 * @param {Grid} grid
 * @param {Space} space
 * @param {number} ceiling
 */
export function linkLines({ links }, space, ceiling) {
  const lines = links.map(({ from, to }) => [from, to].map((cell) => [...space.centre(cell).toArray(), 0]));
  const dots = lines.map(([, to]) => [to, to]);
  const look = { ceiling, first: colour("link"), last: colour("link") };
  return new Group().add(
    ...tubes(lines, { ...look, radius: 0.03, leastPixels: 0.8 }),
    ...tubes(dots, { ...look, radius: 0.22, leastPixels: 4 }),
  );
}

/**
 * @param {number[][][]} runs each a tail and a head, of four numbers
 * @param {Record<string, unknown>} style
 */
function tubes(runs, style) {
  const [tail, head] = [0, 1].map((end) => Float32Array.from(runs.flatMap((run) => run[end])));
  const geometry = copies(new CapsuleGeometry(1, 2, 3, 10), { tail, head });
  const look = { ...style, waist: 1 };
  const ghost = paint({ ...look, opacity: 0.65 }, { depthFunc: GreaterDepth, depthWrite: false });
  return [mesh(geometry, ghost, LAYER.ghost), ...outlined(geometry, look, LAYER.route, {})];
}

/**
 * Makes a ball for each start and a diamond for each goal and waypoint, inside a box if the agent is larger than a cell. A route that
 * falls short ends in a dark ball.
 *
 * @param {Model} model
 * @param {Search | undefined} search
 * @param {Space} space
 */
export function endMarkers({ grid, query }, search, space) {
  /** @type {(cells: Triple[], role: string, shape: BufferGeometry) => import("three").Object3D[]} */
  const markers = (cells, role, shape) => {
    const centres = Float32Array.from(cells.flatMap((cell) => [...space.centre(cell).toArray(), 0]));
    const look = { radius: 0.36, leastPixels: 7, waist: 0, ceiling: 1e30, first: colour(role), last: colour(role) };
    const boxes = (Math.max(...grid.agent) > 1 ? cells : []).map((cell) => {
      const box = space.around([cell, farCorner(grid, cell)]);
      return new Box3Helper(box, colour(role));
    });
    const geometry = copies(shape, { tail: centres, head: centres });
    return [...outlined(geometry, look, LAYER.ends, { depthTest: false }), ...boxes];
  };
  return new Group().add(
    ...markers(query.goals, "goal", new OctahedronGeometry(1.35)),
    ...markers(query.via ?? [], "link", new OctahedronGeometry(1)),
    ...markers(search?.ending ? search.path.slice(-1) : [], "ink", new SphereGeometry(0.8)),
    ...markers(query.starts, "start", new SphereGeometry()),
  );
}

/**
 * @param {import("three").InstancedBufferGeometry} geometry
 * @param {Record<string, unknown>} look
 * @param {number} layer
 * @param {import("three").ShaderMaterialParameters} parameters
 */
function outlined(geometry, look, layer, parameters) {
  const halo = colour("halo");
  const rim = paint({ ...look, rimPixels: 1.2, first: halo, last: halo }, { ...parameters, side: BackSide });
  return [mesh(geometry, rim, layer), mesh(geometry, paint(look, parameters), layer + 0.5)];
}

/**
 * @param {Record<string, unknown>} look
 * @param {import("three").ShaderMaterialParameters} parameters
 */
function paint(look, parameters) {
  const values = { rimPixels: 0, opacity: 1, backdrop: colour("stage"), ...look };
  return shader(values, { vertexShader, fragmentShader, ...parameters });
}
