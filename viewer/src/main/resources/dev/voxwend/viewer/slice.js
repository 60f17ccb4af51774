/** @import { Point } from "./slice-gestures.js" */
/** @import { Watcher } from "./store.js" */
import { element, oncePerFrame, themeColour, typed } from "./dom.js";
import { describeCell } from "./readout.js";
import { listenToSlice } from "./slice-gestures.js";
import { SliceImage } from "./slice-image.js";
import { SliceLens } from "./slice-lens.js";
import { drawMarks } from "./slice-marks.js";
import { drawMesh, drawRulers } from "./slice-rulers.js";
import { clamp, state } from "./store.js";

const HINT = matchMedia("(hover: none)").matches
  ? "Tap a cell to read it. Two fingers zoom and pan."
  : "Point to read a cell, scroll to zoom.";

/**
 * Shows the current level from above, with its own zoom and pan, and says what one of its cells is.
 *
 * @returns {Watcher}
 */
export function slice() {
  const canvas = typed("slice", HTMLCanvasElement);
  const image = new SliceImage();
  let lens = new SliceLens(canvas, state.model.grid);
  let groundIsStale = true;
  /** @type {Point | undefined} */
  let mouse;
  /** @type {Point | undefined} the column and row that a tap or the keys chose */
  let chosen;

  const cursor = () => {
    const cell = mouse ? lens.cellAt(...mouse) : chosen;
    return cell?.every((at, axis) => at >= 0 && at < state.model.grid.size[axis]) ? cell : undefined;
  };
  const redraw = oncePerFrame(() => {
    if (groundIsStale) image.paintGround(state);
    groundIsStale = false;
    draw(canvas, image, lens, cursor());
  });
  const refresh = () => {
    const cell = cursor();
    const text = cell ? describeCell(state, [...cell, state.level]) : HINT;
    // A screen reader would say it again for every frame of a replay.
    if (element("readout").textContent !== text) element("readout").textContent = text;
    redraw();
  };
  const fit = () => {
    lens = new SliceLens(canvas, state.model.grid);
    refresh();
  };

  const openOnRoute = () => {
    fit();
    const { starts, goals } = state.model.query;
    lens.frame([...starts, ...goals, ...(state.search?.path ?? [])]);
    refresh();
  };

  new ResizeObserver(openOnRoute).observe(canvas);
  listenToSlice(canvas, {
    fit,
    pan(right, down) {
      lens.pan(right, down);
      refresh();
    },
    zoom(factor, about) {
      const cell = cursor();
      const [x, y] = about ?? (cell ? lens.centre(cell) : [canvas.clientWidth / 2, canvas.clientHeight / 2]);
      lens.zoom(factor, x, y);
      refresh();
    },
    hover(at) {
      [mouse, chosen] = [at, undefined];
      refresh();
    },
    pick(at) {
      chosen = lens.cellAt(...at);
      refresh();
    },
    step(columns, rows) {
      const { grid, query } = state.model;
      const cell = cursor();
      const [column, row] = cell ? [cell[0] + columns, cell[1] + rows] : (query.starts.at(0) ?? [0, 0]);
      [mouse, chosen] = [undefined, [clamp(column, grid.size[0] - 1), clamp(row, grid.size[1] - 1)]];
      lens.reveal(chosen);
      refresh();
    },
  });

  return (_, changed) => {
    groundIsStale ||= changed("model", "level", "dark");
    if (changed("model")) openOnRoute();
    else refresh();
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {SliceImage} image
 * @param {SliceLens} lens
 * @param {Point | undefined} cursor
 */
function draw(canvas, image, lens, cursor) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  image.paintSearch(state);
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const [wide, high] = [lens.wide * image.cellsAPixel, lens.high * image.cellsAPixel];
  pen.imageSmoothingEnabled = wide * devicePixelRatio < 1;
  pen.drawImage(image.canvas, lens.left, lens.top, image.canvas.width * wide, image.canvas.height * high);
  drawMesh(pen, lens, state.model.grid);
  drawMarks(pen, lens, state);
  if (cursor) {
    const [x, y] = lens.centre(cursor);
    const [width, height] = [Math.max(6, lens.wide), Math.max(6, lens.high)];
    pen.strokeStyle = themeColour("ink");
    pen.lineWidth = 1.5;
    pen.strokeRect(x - width / 2, y - height / 2, width, height);
  }
  drawRulers(pen, lens, state.model.grid);
}
