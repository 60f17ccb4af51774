/** @import { Box3 } from "three" */
import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_OF_VIEW = 24;
const TURN = Math.PI / 24;
/** Pixels left free around what is fitted, for labels and buttons. */
const MARGIN = { x: 64, y: 72 };

/** The point of view, moved by pointer or keys. */
export class Camera {
  lens = new PerspectiveCamera(FIELD_OF_VIEW);
  #orbit;
  #canvas;
  #reach = 1;
  /**
   * What to keep in view as the window changes size, until the user takes over.
   *
   * @type {Box3 | undefined}
   */
  #fitted;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} moved
   */
  constructor(canvas, moved) {
    this.#canvas = canvas;
    this.#orbit = new OrbitControls(this.lens, canvas);
    this.#orbit.zoomToCursor = true;
    this.#orbit.minDistance = 2;
    this.#orbit.addEventListener("change", moved);
    this.#orbit.addEventListener("start", () => (this.#fitted = undefined));
  }

  /** The length of a CSS pixel at a distance of 1. */
  get pixel() {
    return (2 * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))) / this.#canvas.clientHeight;
  }

  /**
   * @param {Box3} whole the grid
   * @param {number} tilt from straight down, in degrees
   * @param {number} swing from straight ahead, in degrees
   */
  aim(whole, tilt, swing) {
    this.#reach = whole.getSize(new Vector3()).length();
    this.lens.position
      .setFromSphericalCoords(3, MathUtils.degToRad(tilt), MathUtils.degToRad(swing))
      .add(this.#orbit.target);
    this.#orbit.update();
  }

  /**
   * Comes as near as keeps a box in view, from the same direction.
   *
   * @param {Box3} box
   */
  fit(box) {
    this.#fitted = box;
    const centre = box.getCenter(this.#orbit.target);
    const toView = this.lens.quaternion.clone().invert();
    const slopeX = this.pixel * Math.max(40, this.#canvas.clientWidth / 2 - MARGIN.x);
    const slopeY = this.pixel * Math.max(40, this.#canvas.clientHeight / 2 - MARGIN.y);
    let distance = 0;
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(
        (i & 1 ? box.max : box.min).x,
        (i & 2 ? box.max : box.min).y,
        (i & 4 ? box.max : box.min).z,
      );
      const { x, y, z } = corner.sub(centre).applyQuaternion(toView);
      distance = Math.max(distance, z + Math.abs(x) / slopeX, z + Math.abs(y) / slopeY);
    }
    this.lens.position.set(0, 0, distance).applyQuaternion(this.lens.quaternion).add(centre);
    this.#orbit.update();
  }

  resize() {
    if (this.#fitted) this.fit(this.#fitted);
  }

  /** Sets the lens for the next picture. */
  focus() {
    const distance = this.#orbit.getDistance();
    this.lens.aspect = this.#canvas.clientWidth / this.#canvas.clientHeight;
    this.lens.near = distance / 20;
    this.lens.far = 2 * (distance + this.#reach);
    this.lens.updateProjectionMatrix();
  }

  /** @type {(right: number, down: number) => void} */
  turn = (right, down) =>
    this.#move((at) => {
      at.theta -= right * TURN;
      at.phi -= down * TURN;
    });

  /** @type {(factor: number) => void} */
  zoom = (factor) => this.#move((at) => (at.radius *= factor));

  /** @type {(right: number, down: number) => void} */
  pan = (right, down) => {
    const shift = new Vector3(-right, down, 0).applyQuaternion(this.lens.quaternion);
    shift.multiplyScalar(40 * this.pixel * this.#orbit.getDistance());
    this.#orbit.target.add(shift);
    this.lens.position.add(shift);
    this.#fitted = undefined;
    this.#orbit.update();
  };

  /** @param {(at: Spherical) => void} change */
  #move(change) {
    const at = new Spherical().setFromVector3(this.lens.position.clone().sub(this.#orbit.target));
    change(at);
    this.lens.position.setFromSpherical(at.makeSafe()).add(this.#orbit.target);
    this.#fitted = undefined;
    this.#orbit.update();
  }
}
