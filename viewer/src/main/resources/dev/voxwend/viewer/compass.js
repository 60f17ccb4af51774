/** @import { PerspectiveCamera } from "three" */
import { Vector3 } from "three";

const COLUMN_ROW_LEVEL = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 1, 0)];

/**
 * Shows which way each axis runs, for when the grid's own edges are out of view.
 *
 * @param {string} axes their names, or none to hide the compass
 * @param {PerspectiveCamera} lens
 */
export function drawCompass(axes, lens) {
  const toView = lens.quaternion.clone().invert();
  document.querySelector("#compass")?.toggleAttribute("hidden", !axes);
  const tips = COLUMN_ROW_LEVEL.map((axis) => axis.clone().applyQuaternion(toView));
  const arms = tips.map(({ x, y }) => `M0 0L${22 * x} ${-22 * y}`);
  document.querySelector("#compass path")?.setAttribute("d", arms.join(""));
  document.querySelectorAll("#compass text").forEach((label, i) => {
    label.textContent = axes[i];
    label.setAttribute("x", String(31 * tips[i].x));
    label.setAttribute("y", String(-31 * tips[i].y));
  });
}
