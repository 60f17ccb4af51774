/** @import { Grid } from "./model.js" */
/** @import { SliceLens } from "./slice-lens.js" */
/** @import { Pen } from "./slice-marks.js" */
import { themeColour } from "./dom.js";
import { ticks } from "./places.js";
import { MARGIN } from "./slice-lens.js";

/**
 * Draws the outline of a level, and the lines between its cells if they are large.
 *
 * @param {Pen} pen
 * @param {SliceLens} lens
 * @param {Grid} grid
 */
export function drawMesh(pen, { left, top, wide, high }, { size: [columns, rows] }) {
  const { clientWidth, clientHeight } = pen.canvas;
  const [width, height] = [columns * wide, rows * high];
  pen.strokeStyle = pen.fillStyle = themeColour("line");
  pen.strokeRect(left, top, width, height);
  if (Math.min(wide, high) < 8) return;
  for (let x = Math.max(left, left % wide); x < Math.min(clientWidth, left + width); x += wide)
    pen.fillRect(x, top, 0.5, height);
  for (let y = Math.max(top, top % high); y < Math.min(clientHeight, top + height); y += high)
    pen.fillRect(left, y, width, 0.5);
}

/**
 * Draws a ruler along the top of a level and one down its left. They stay at the canvas's edge when the level is zoomed
 * past it.
 *
 * @param {Pen} pen
 * @param {SliceLens} lens
 * @param {Grid} grid
 */
export function drawRulers(pen, { left, top, wide, high, centre }, { size: [columns, rows], rulers }) {
  const { clientWidth, clientHeight } = pen.canvas;
  pen.fillStyle = themeColour("stage");
  pen.fillRect(0, 0, clientWidth, MARGIN.top);
  pen.fillRect(0, 0, MARGIN.left, clientHeight);
  const [x0, y0] = [Math.max(left, MARGIN.left), Math.max(top, MARGIN.top)];
  const [x1, y1] = [Math.min(left + columns * wide, clientWidth - 8), Math.min(top + rows * high, clientHeight - 8)];
  pen.fillStyle = themeColour("muted");
  pen.font = "11px sans-serif";
  pen.textBaseline = "middle";

  pen.textAlign = "center";
  const across = ticks(rulers[0], (x0 - left) / wide - 0.5, (x1 - left) / wide - 0.5, Math.max(2, (x1 - x0) / 44));
  for (const { position, text } of across) pen.fillText(text, centre([position, 0])[0], y0 - 8);
  pen.textAlign = "right";
  const down = ticks(rulers[1], (y0 - top) / high - 0.5, (y1 - top) / high - 0.5, Math.max(2, (y1 - y0) / 30));
  for (const { position, text } of down) pen.fillText(text, x0 - 4, centre([0, position])[1], MARGIN.left - 16);

  pen.fillStyle = themeColour("ink");
  pen.font = "italic 11px sans-serif";
  pen.textAlign = "center";
  pen.fillText(rulers[0].name, (x0 + x1) / 2, y0 - 21);
  pen.save();
  pen.translate(x0 - MARGIN.left + 7, (y0 + y1) / 2);
  pen.rotate(rulers[1].whole ? 0 : -Math.PI / 2);
  pen.fillText(rulers[1].name, 0, 0);
  pen.restore();
}
