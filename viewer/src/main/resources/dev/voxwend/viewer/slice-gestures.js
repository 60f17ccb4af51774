import { element } from "./dom.js";
import { ARROWS } from "./keyboard.js";

/**
 * What the user can do to the level view. Lengths are in CSS pixels.
 *
 * @typedef {object} SliceActions
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, about?: Point) => void} zoom
 * @property {() => void} fit
 * @property {(at: Point | undefined) => void} hover reads whichever cell is under a mouse, until it leaves
 * @property {(at: Point) => void} pick reads a cell, until another is chosen
 * @property {(columns: number, rows: number) => void} step reads a cell beside the one that was read
 *
 * @typedef {[number, number]} Point
 */

/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/**
 * Connects mouse, fingers, keys and buttons. The style sheet leaves one finger's swipe up or down to the page.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {SliceActions} actions
 */
export function listenToSlice(canvas, actions) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) => [event.offsetX, event.offsetY];

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    if (pressed.has(event.pointerId)) {
      const before = grip([...pressed.values()]);
      const after = grip([...pressed.set(event.pointerId, pointOf(event)).values()]);
      if (before.span > 0) actions.zoom(after.span / before.span, before.middle);
      actions.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    }
    if (event.pointerType === "mouse") actions.hover(pointOf(event));
  };
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && actions.hover(undefined);
  canvas.onclick = (event) => actions.pick(pointOf(event));
  canvas.ondblclick = element("slice-fit").onclick = actions.fit;
  canvas.onwheel = (event) => {
    event.preventDefault();
    actions.zoom(Math.exp(-event.deltaY / 400), pointOf(event));
  };
  element("slice-in").onclick = () => actions.zoom(ZOOMS["+"]);
  element("slice-out").onclick = () => actions.zoom(ZOOMS["-"]);

  canvas.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    const stride = event.shiftKey ? 10 : 1;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) actions.step(stride * ARROWS[key][0], stride * ARROWS[key][1]);
    else if (key in ZOOMS) actions.zoom(ZOOMS[key]);
    else if (key === "0") actions.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/**
 * Returns the middle of one pointer or two, and how far apart they are.
 *
 * @param {Point[]} points
 * @returns {{middle: Point, span: number}}
 */
function grip([a, b = a]) {
  return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: Math.hypot(a[0] - b[0], a[1] - b[1]) };
}
