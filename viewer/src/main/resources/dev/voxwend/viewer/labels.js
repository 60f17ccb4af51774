/** @import { PerspectiveCamera } from "three" */
/** @import { Triple } from "./data.js" */
/** @import { Space } from "./space.js" */
/** @import { State } from "./store.js" */
import { Vector2, Vector3 } from "three";
import { element, make } from "./dom.js";
import { ticks } from "./places.js";

const MOST_NAMED_ENDS = 8;

/**
 * Writes the names of the axes and of the route's ends over the 3D picture.
 *
 * @param {State} state
 * @param {Space} space
 * @param {PerspectiveCamera} lens
 * @returns whether the name of every axis is in view
 */
export function drawLabels({ model: { grid, query }, search }, space, lens) {
  const layer = element("labels");
  const { clientWidth, clientHeight } = layer;
  /** @param {Vector3} point */
  const project = (point) => {
    const { x, y, z } = point.clone().project(lens);
    return Math.abs(z) > 1
      ? new Vector2(NaN, NaN)
      : new Vector2(((1 + x) / 2) * clientWidth, ((1 - y) / 2) * clientHeight);
  };
  /** @type {Vector2[]} */
  const taken = [];
  /** @type {(at: Vector2, text: string, className: string) => void} */
  const write = (at, text, className) => {
    const crowded = taken.some(
      (other) => Math.abs(other.x - at.x) < (className ? 48 : 20) && Math.abs(other.y - at.y) < 15,
    );
    if (Number.isNaN(at.x) || (crowded && !className)) return;
    taken.push(at);
    const label = layer.appendChild(make("span", { className: crowded ? `${className} below` : className }, text));
    Object.assign(label.style, { left: `${at.x}px`, top: `${at.y}px` });
  };
  layer.replaceChildren();

  /** @type {(cells: Triple[], text: string, nearby: Triple[]) => void} */
  const name = (cells, text, nearby) => {
    for (const cell of cells.slice(0, MOST_NAMED_ENDS)) {
      const at = project(space.centre(cell));
      const above = new Vector2(at.x, at.y - 28);
      const hidesRoute = nearby.some((other) => project(space.centre(other)).distanceTo(above) < 20);
      write(at, text, text.toLowerCase() + (hidesRoute ? " below" : ""));
    }
  };
  name(query.starts, "Start", search?.path.slice(1, 30) ?? []);
  name(query.goals, "Goal", search?.path.slice(-30, -1) ?? []);

  const box = space.levels();
  const middle = project(box.getCenter(new Vector3()));
  const feet = [box.min.x, box.max.x].flatMap((x) => [box.min.z, box.max.z].map((z) => new Vector3(x, box.min.y, z)));
  const nearest = feet.reduce((a, b) => (a.distanceTo(lens.position) < b.distanceTo(lens.position) ? a : b));
  const leftmost = feet.reduce((a, b) => (project(a).x < project(b).x ? a : b));
  const inView = [0, 2, 1].map((component, axis) => {
    const last = grid.size[axis] - 1;
    if (axis === 2 && last === 0) return true;
    /** @param {number} index */
    const along = (index) =>
      project(
        (axis === 2 ? leftmost : nearest).clone().setComponent(component, index * space.pitch.getComponent(component)),
      );
    const direction = along(last + 0.5).sub(along(-0.5));
    const outward = new Vector2(-direction.y, direction.x).normalize();
    if (outward.dot(along(last / 2).sub(middle)) < 0) outward.negate();
    const title = along(last / 2).addScaledVector(outward, 40);
    write(title, grid.rulers[axis].name, "axis");
    for (const { position, text } of ticks(grid.rulers[axis], 0, last, Math.min(12, direction.length() / 40))) {
      write(along(position).addScaledVector(outward, 16), text, "");
    }
    return title.x > 0 && title.x < clientWidth && title.y > 0 && title.y < clientHeight;
  });
  return inView.every(Boolean);
}
