/** @import { Watcher } from "./store.js" */
import { ColorManagement, LinearSRGBColorSpace, Vector3, WebGLRenderer } from "three";
import { Camera } from "./camera.js";
import { drawCompass } from "./compass.js";
import { element, oncePerFrame, typed } from "./dom.js";
import { drawLabels } from "./labels.js";
import { colour, pixel } from "./parts.js";
import { Scenery } from "./scenery.js";
import { Space } from "./space.js";
import { state } from "./store.js";

/**
 * Starts the 3D view, unless the browser has no WebGL 2. It draws only when something has changed.
 *
 * @returns {{camera: Camera, watcher: Watcher} | undefined}
 */
export function openStage() {
  const canvas = typed("space", HTMLCanvasElement);
  // Keeping the buffer lets the browser's "Save image" work.
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false, preserveDrawingBuffer: true });
  if (!context) return undefined;

  // The theme's colours go to the screen as they are, and so match the rest of the page.
  ColorManagement.enabled = false;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = LinearSRGBColorSpace;

  const scenery = new Scenery();
  let space = new Space(state.model.grid, state.spread);
  let grid = state.model.grid;
  const redraw = oncePerFrame(() => {
    scenery.arrange(state, space);
    camera.focus();
    pixel.value = camera.pixel;
    renderer.setClearColor(colour("stage"));
    renderer.render(scenery.scene, camera.lens);
    const axesInView = drawLabels(state, space, camera.lens);
    drawCompass(state.model.grid, axesInView, camera.lens);
  });
  const camera = new Camera(canvas, redraw);

  new ResizeObserver(() => {
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
    camera.resize();
    redraw();
  }).observe(canvas);
  canvas.addEventListener("webglcontextrestored", redraw);
  element("fit-all").onclick = () => camera.fit(space.levels());
  element("fit-route").onclick = () => camera.fit(state.search ? aroundRoute(space) : space.levels());

  return {
    camera,
    watcher(_, changed) {
      if (grid !== state.model.grid || changed("spread")) {
        grid = state.model.grid;
        space = new Space(grid, state.spread);
        if (grid.size[2] === 1) camera.aim(space.levels(), 18, 0);
        else camera.aim(space.levels(), space.plans ? 58 : grid.walking ? 50 : 62, space.plans ? 16 : -28);
      }
      if (changed("model", "spread")) camera.fit(firstView(space));
      if (changed("model", "search", "shown", "level", "cut", "spread", "walls", "dark")) redraw();
    },
  };
}

/** @param {Space} space */
function aroundRoute(space) {
  const { query } = state.model;
  const box = space.around([...query.starts, ...query.goals, ...(state.search?.path ?? [])]);
  return box.expandByScalar(Math.max(1, box.getSize(new Vector3()).length() / 12));
}

/**
 * Returns the whole grid, unless the route would be lost in it.
 *
 * @param {Space} space
 */
function firstView(space) {
  const whole = space.levels();
  const largeRegion = (state.model.query.reached?.count ?? 0) > 10_000;
  if (!state.search || largeRegion || Math.max(...space.size) <= 64) return whole;
  const route = aroundRoute(space).expandByScalar(8);
  return route.getSize(new Vector3()).length() < 0.6 * whole.getSize(new Vector3()).length() ? route : whole;
}
