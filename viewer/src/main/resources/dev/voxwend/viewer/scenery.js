/** @import { Mask } from "./mask.js" */
/** @import { Space } from "./space.js" */
/** @import { State } from "./store.js" */
import { Group, Line, Mesh, Object3D, Points, Scene, Vector3 } from "three";
import { Dots } from "./dots.js";
import { cutFaces, exposedFaces, weightBoxes, weightTiles } from "./faces.js";
import { frame } from "./frame.js";
import { LAYER } from "./parts.js";
import { endMarkers, linkLines, routeTube } from "./route.js";
import { glassOpacity, surface } from "./surface.js";

/**
 * How solid each type of cell looks, if not wholly. A route may run through any of these.
 *
 * @type {Record<string, number>}
 */
const OPACITIES = { water: 0.6, hazard: 0.8, ladder: 0.6, door: 0.6, gate: 0.6, fence: 0.8, open: 0.4, margin: 0.45 };
const TILE = new Vector3(1, 0.1, 1);
const SLAB = new Vector3(1, 0.5, 1);
const BOX = new Vector3(0.7, 0.7, 0.7);

/** The 3D scene. Each of its parts is made again only when something that it depends on has changed. */
export class Scenery {
  scene = new Scene();
  /** @type {Map<string, {inputs: unknown[], made: unknown}>} */
  #parts = new Map();

  /**
   * @param {State} state
   * @param {Space} space
   */
  arrange(state, space) {
    const { model, search, shown, level, cut, walls, dark } = state;
    const top = cut ? level : space.size[2] - 1;
    const ceiling = cut ? space.levels(0, top).max.y : 1e30;
    const finished = shown === search?.cells.length;
    const look = [space, dark];

    this.#part("frame", [...look, level, cut, walls], () => frame(state, space));
    this.#part("ends", [...look, model, search], () => endMarkers(model, search, space));
    this.#part("links", [...look, ceiling], () => linkLines(model.grid, space, ceiling));
    this.#arrangeWalls(state, space, top);
    this.#arrangeTypes(state, space, top);
    this.#arrangeWeights(state, space, top);
    this.#arrangeGlow("reached", model.reached, { space, dark, top, visible: finished });
    this.#arrangeGlow("goal", model.region, { space, dark, top, visible: true });

    const dots = this.#part("dots", [...look, search], () => search && new Dots(search, space));
    dots?.show(finished && model.reached ? 0 : shown, ceiling);
    const route = this.#part("route", [...look, search, ceiling], () => search && routeTube(search, space, ceiling));
    if (route) route.visible = finished;
  }

  /**
   * @param {State} state
   * @param {Space} space
   * @param {number} top the highest level to draw
   */
  #arrangeWalls({ model: { grid }, walls, dark }, space, top) {
    const faces = this.#part("wall faces", [space], () => exposedFaces(grid.mask, space.plans));
    const glass = walls === "glass";
    const solid = { tint: "wall", opacity: 1, layer: LAYER.skin, pale: glass ? 0.6 : 0 };
    const skin = this.#part("skin", [faces, glass, dark], () => surface(faces, space, solid));
    const lid = this.#part("lid", [skin, top], () => surface(cutFaces(grid.mask, top), space, solid));
    // Glass is the pale nearest surface, which gives it a shape, under a faint sum of every face, which gives it depth.
    const inside = this.#part("inside", [faces, dark], () => {
      const made = surface(faces, space, { tint: "glass", opacity: glassOpacity(faces, 0.22), layer: LAYER.walls });
      made.onBeforeRender = (renderer) => {
        renderer.state.buffers.depth.setMask(true);
        renderer.clearDepth();
      };
      return made;
    });
    skin.geometry.instanceCount = inside.geometry.instanceCount = faces.upTo[top];
    skin.visible = walls !== "hidden";
    lid.visible = skin.visible && !space.plans;
    inside.visible = glass;
  }

  /**
   * @param {State} state
   * @param {Space} space
   * @param {number} top
   */
  #arrangeTypes({ model: { grid }, dark }, space, top) {
    const faces = this.#part("type faces", [space], () =>
      grid.types.map(({ mask, meaning }) => exposedFaces(mask, space.plans || meaning === "slab")),
    );
    this.#part("types", [faces, dark, top], () => {
      const group = new Group();
      grid.types.forEach(({ mask, meaning }, i) => {
        const opacity = OPACITIES[meaning] ?? 1;
        const scale = meaning === "slab" ? SLAB : undefined;
        const look = { tint: `cell-${meaning}`, opacity, layer: LAYER.tiles, onFloor: true, scale };
        const skin = surface(faces[i], space, look);
        skin.geometry.instanceCount = faces[i].upTo[top];
        group.add(skin);
        if (!space.plans) group.add(surface(cutFaces(mask, top), space, look));
      });
      return group;
    });
  }

  /**
   * Floor plans are tiled all over. A block has tiles on the current level, and boxes around the route.
   *
   * @param {State} state
   * @param {Space} space
   * @param {number} top
   */
  #arrangeWeights({ model: { grid, query }, search, level, dark }, space, top) {
    const { weights } = grid;
    const look = { tint: "weight", layer: LAYER.tiles };
    const [low, high] = space.plans ? [0, top] : [level, level];
    this.#part("tiles", [space, dark, low, high], () =>
      surface(weightTiles(grid, low, high), space, { ...look, opacity: 0.7, onFloor: true, scale: TILE }),
    );
    const costly = this.#part("costly cells", [space, query, search], () =>
      space.plans ? undefined : weights?.costlyAround([...query.starts, ...(search?.path ?? [])]),
    );
    this.#part("boxes", [costly, dark, top], () => {
      if (!weights || !costly) return undefined;
      const faces = weightBoxes(
        weights,
        costly.filter((cell) => cell[2] <= top),
      );
      return surface(faces, space, { ...look, opacity: glassOpacity(faces, 0.8), scale: BOX });
    });
  }

  /**
   * Shows a set of cells as a body of glass.
   *
   * @param {string} tint which also names the part
   * @param {Mask | undefined} mask
   * @param {{space: Space, dark: boolean, top: number, visible: boolean}} how
   */
  #arrangeGlow(tint, mask, { space, dark, top, visible }) {
    const faces = this.#part(`${tint} faces`, [space, mask], () => mask && exposedFaces(mask, space.plans));
    const total = (space.plans ? 0.9 : 0.7) * (tint === "goal" ? 0.6 : 1);
    const glow = this.#part(
      tint,
      [faces, dark],
      () => faces && surface(faces, space, { tint, opacity: glassOpacity(faces, total), layer: LAYER.region }),
    );
    if (faces && glow) {
      glow.geometry.instanceCount = faces.upTo[top];
      glow.visible = visible;
    }
  }

  /**
   * @template T
   * @param {string} name
   * @param {unknown[]} inputs
   * @param {() => T} make
   */
  #part(name, inputs, make) {
    const old = this.#parts.get(name);
    if (old?.inputs.every((input, i) => input === inputs[i])) return /** @type {T} */ (old.made);
    const made = make();
    this.#parts.set(name, { inputs, made });
    if (old?.made instanceof Object3D) discard(old.made);
    if (made instanceof Object3D) this.scene.add(made);
    return made;
  }
}

/** @param {Object3D} part */
function discard(part) {
  part.removeFromParent();
  part.traverse((child) => {
    if (child instanceof Mesh || child instanceof Line || child instanceof Points) {
      child.geometry.dispose();
      child.material.dispose();
    }
  });
}
