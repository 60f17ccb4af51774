/** @import { Box3 } from "three" */
/** @import { Space } from "./space.js" */
/** @import { State } from "./store.js" */
import {
  BoxGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from "three";
import { colour, LAYER } from "./parts.js";

/**
 * Makes what gives the grid its shape: its box or its floors, and an outline at the current level.
 *
 * @param {State} state
 * @param {Space} space
 */
export function frame({ level, cut, walls }, space) {
  const group = new Group();
  const levels = space.size[2];
  /** @param {number} index */
  const floorOf = (index) => {
    const box = space.levels(index, index);
    box.max.y = box.min.y;
    return box;
  };
  if (space.plans) {
    for (let index = 0; index < (cut ? level + 1 : levels); index++) {
      group.add(plate(floorOf(index), walls === "solid" ? 0.85 : 0.3), outline(floorOf(index), "muted", 0.4));
    }
  } else {
    group.add(plate(floorOf(0), 0.6), outline(space.levels(), "muted", 0.3));
  }
  if (levels > 1)
    group.add(outline(floorOf(level).translate(new Vector3(0, space.cell.y, 0)), "front", cut ? 0.9 : 0.4));
  return group;
}

/** @param {Box3} box */
function solid(box) {
  return new BoxGeometry(...box.getSize(new Vector3()).toArray()).translate(...box.getCenter(new Vector3()).toArray());
}

/** @type {(box: Box3, opacity: number) => Mesh} */
function plate(box, opacity) {
  const material = new MeshBasicMaterial({ color: colour("floor"), opacity, transparent: true, depthWrite: false });
  return Object.assign(new Mesh(solid(box), material), { renderOrder: LAYER.floor });
}

/** @type {(box: Box3, tint: string, opacity: number) => LineSegments} */
function outline(box, tint, opacity) {
  const material = new LineBasicMaterial({ color: colour(tint), opacity, transparent: true, depthWrite: false });
  return Object.assign(new LineSegments(new EdgesGeometry(solid(box)), material), { renderOrder: LAYER.lines });
}
