/** @import { Mask } from "./mask.js" */
/** @import { Space } from "./space.js" */
/** @import { State } from "./store.js" */
import { Color, Group, Line, Mesh, Object3D, Points, Scene, Vector3 } from "three";
import { Dots } from "./dots.js";
import { cutFaces, exposedFaces, weightBoxes, weightTiles } from "./faces.js";
import { frame } from "./frame.js";
import { colour, LAYER } from "./parts.js";
import { branchTubes, endMarkers, linkLines, routeTube } from "./route.js";
import { WEIGHT_TINT } from "./slice-image.js";
import { glassOpacity, showUpTo, surface } from "./surface.js";
import { typeColour, typeOpacity } from "./type-looks.js";

const TILE = new Vector3(1, 0.1, 1);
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
    this.#part("branches", [...look, ceiling], () => branchTubes(model.grid, space, ceiling));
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
    const solid = { tint: colour("wall"), opacity: 1, layer: LAYER.skin, pale: glass ? 0.6 : 0 };
    const skin = this.#part("skin", [faces, glass, dark], () => surface(faces, space, solid));
    const lid = this.#part("lid", [skin, top], () => surface(cutFaces(grid.mask, top), space, solid));
    // Glass is the pale nearest surface, which gives it a shape, under a faint sum of every face, which gives it depth.
    const inside = this.#part("inside", [faces, dark], () => {
      const made = surface(faces, space, {
        tint: colour("glass"),
        opacity: glassOpacity(faces, 0.22),
        layer: LAYER.walls,
      });
      made.onBeforeRender = (renderer) => {
        renderer.state.buffers.depth.setMask(true);
        renderer.clearDepth();
      };
      return made;
    });
    showUpTo(skin, faces, top);
    showUpTo(inside, faces, top);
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
    // Unknown space wraps the known walls, and would hide them. The level view shows it.
    const drawn = grid.types.filter(({ meaning }) => meaning !== "unknown");
    const faces = this.#part("type faces", [space], () =>
      drawn.map(({ mask, solid }) => exposedFaces(mask, space.plans || solid !== undefined)),
    );
    this.#part("types", [faces, dark, top], () => {
      const group = new Group();
      drawn.forEach((type, i) => {
        const [foot, head] = type.solid ?? [0, type.meaning === "key" ? 0.3 : 1];
        const tint = new Color(typeColour(grid.types, type));
        const look = {
          tint,
          opacity: typeOpacity(type),
          layer: LAYER.tiles,
          foot,
          scale: new Vector3(1, head - foot, 1),
        };
        const skin = surface(faces[i], space, look);
        showUpTo(skin, faces[i], top);
        group.add(skin);
        if (!space.plans && !type.solid) group.add(surface(cutFaces(type.mask, top), space, look));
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
    const look = { tint: colour("weight"), layer: LAYER.tiles };
    const [low, high] = space.plans ? [0, top] : [level, level];
    this.#part("tiles", [space, dark, low, high], () =>
      surface(weightTiles(grid, low, high), space, { ...look, opacity: 1, asKeyed: WEIGHT_TINT, foot: 0, scale: TILE }),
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
      () =>
        faces &&
        surface(faces, space, { tint: colour(tint), opacity: glassOpacity(faces, total), layer: LAYER.region }),
    );
    if (faces && glow) {
      showUpTo(glow, faces, top);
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
