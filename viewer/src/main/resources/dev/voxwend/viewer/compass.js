/** @import { PerspectiveCamera } from "three" */
/** @import { Grid } from "./model.js" */
import { Vector3 } from "three";

const COLUMN_ROW_LEVEL = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 1, 0)];

/**
 * Shows which way each of the grid's axes runs, for when the grid's own edges are out of view.
 *
 * @param {Grid} grid
 * @param {boolean} hidden
 * @param {PerspectiveCamera} lens
 */
export function drawCompass({ axes, signs }, hidden, lens) {
  const toView = lens.quaternion.clone().invert();
  document.querySelector("#compass")?.toggleAttribute("hidden", hidden);
  const tips = COLUMN_ROW_LEVEL.map((axis, i) => axis.clone().multiplyScalar(signs[i]).applyQuaternion(toView));
  const arms = tips.map(({ x, y }) => `M0 0L${22 * x} ${-22 * y}`);
  document.querySelector("#compass path")?.setAttribute("d", arms.join(""));
  document.querySelectorAll("#compass text").forEach((label, i) => {
    label.textContent = axes[i];
    label.setAttribute("x", String(31 * tips[i].x));
    label.setAttribute("y", String(-31 * tips[i].y));
  });
}
