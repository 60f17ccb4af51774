/** @import { Search } from "./model.js" */
/** @import { Space } from "./space.js" */
import { BufferAttribute, BufferGeometry, Points } from "three";
import { frontLength } from "./model.js";
import { colour, LAYER, shader } from "./parts.js";

const vertexShader = `
  uniform vec3 pitch, old, front;
  uniform float pixel, density, shown, frontLength, ceiling, opacity, width, leastPixels;
  varying vec4 tint;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position * pitch, 1.0);
    float fresh = frontLength == 0.0 ? 0.0 : max(0.0, 1.0 - (shown - 1.0 - float(gl_VertexID)) / frontLength);
    tint = vec4(mix(old, front, fresh), mix(opacity, 1.0, fresh));
    gl_PointSize = density * clamp(width * (1.0 + 0.5 * fresh) / (pixel * -seen.z), leastPixels, 22.0);
    gl_Position = position.y * pitch.y > ceiling ? vec4(2, 2, 2, 1) : projectionMatrix * seen;
  }`;

const fragmentShader = `
  varying vec4 tint;
  void main() {
    gl_FragColor = vec4(tint.rgb, tint.a * (1.0 - smoothstep(0.42, 0.52, length(gl_PointCoord - 0.5))));
  }`;

/** The expanded cells, as dots. The latest stand out while the replay runs; at its end all recede behind the route. */
export class Dots extends Points {
  /**
   * @param {Search} search
   * @param {Space} space
   */
  constructor(search, { size: [columns, rows], pitch, plans }) {
    const positions = new Float32Array(3 * search.cells.length);
    search.cells.forEach((index, i) => {
      positions[3 * i] = index % columns;
      positions[3 * i + 1] = Math.floor(index / (columns * rows));
      positions[3 * i + 2] = Math.floor(index / columns) % rows;
    });
    const material = shader(
      {
        pitch,
        old: colour("search"),
        front: colour("front"),
        width: search.stride > 1 ? 0.8 : 0.34,
        leastPixels: search.cells.length < 1000 ? 6 : 2,
        density: 1,
        shown: 0,
        frontLength: 0,
        ceiling: 0,
        opacity: 0,
      },
      { vertexShader, fragmentShader, depthWrite: false },
    );
    super(new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3)), material);
    this.search = search;
    this.uniforms = material.uniforms;
    this.opacity = plans ? 0.85 : Math.max(0.12, Math.min(0.85, 8 / Math.cbrt(search.cells.length)));
    this.renderOrder = LAYER.search;
    this.frustumCulled = false;
  }

  /**
   * @param {number} shown
   * @param {number} ceiling the height of the cut
   */
  show(shown, ceiling) {
    this.geometry.setDrawRange(0, shown);
    this.uniforms.shown.value = shown;
    this.uniforms.ceiling.value = ceiling;
    this.uniforms.density.value = devicePixelRatio;
    this.uniforms.frontLength.value = frontLength(this.search, shown);
    this.uniforms.opacity.value = this.opacity * (shown === this.search.cells.length ? 0.6 : 1);
  }
}
