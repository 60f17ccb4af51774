/** @import { Triple } from "./data.js" */
/** @import { Grid } from "./model.js" */
import { Box3, Vector3 } from "three";

/**
 * Where cells lie in the 3D scene. Levels go up and rows come toward the viewer, so that a level seen from above reads
 * like its text. The shortest edge of a cell is 1.
 */
export class Space {
  /**
   * @param {Grid} grid
   * @param {boolean} spread
   */
  constructor({ size, spacing }, spread) {
    const unit = Math.min(...spacing);
    this.size = size;
    /** Whether each level is a floor plan of its own. */
    this.plans = spread || size[2] === 1;
    /** The distance between neighbouring cells. */
    this.pitch = new Vector3(spacing[0], spacing[2], spacing[1]).divideScalar(unit);
    /** The size of a drawn cell. */
    this.cell = this.pitch.clone();
    if (this.plans) {
      const [width, depth] = [size[0] * this.pitch.x, size[1] * this.pitch.z];
      this.cell.y = 0.36;
      this.pitch.y = Math.max(1.5, (0.62 * depth + 0.16 * width) * Math.min(1, 5 / size[2]));
    }
  }

  /** @param {Triple} position */
  centre([column, row, level]) {
    return new Vector3(column, level, row).multiply(this.pitch);
  }

  /**
   * Returns a point above the centre of a cell.
   *
   * @param {Triple} position
   * @param {number} share of the cell's height
   */
  raised(position, share) {
    return this.centre(position).add(new Vector3(0, share * this.cell.y, 0));
  }

  /**
   * Returns the box around some cells.
   *
   * @param {Triple[]} positions
   */
  around(positions) {
    const box = new Box3().setFromPoints(positions.map((position) => this.centre(position)));
    return box.expandByVector(this.cell.clone().divideScalar(2));
  }

  /** Returns the box around the levels from one to another, by default all. */
  levels(low = 0, high = this.size[2] - 1) {
    return this.around([
      [0, 0, low],
      [this.size[0] - 1, this.size[1] - 1, high],
    ]);
  }
}
