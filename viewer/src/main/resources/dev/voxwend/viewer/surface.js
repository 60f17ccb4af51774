/** @import { Faces } from "./faces.js" */
/** @import { Space } from "./space.js" */
import { PlaneGeometry, Vector3 } from "three";
import { colour, copies, mesh, shader } from "./parts.js";

const vertexShader = `
  attribute vec4 face;
  uniform vec3 pitch, cell, shift;
  varying vec2 spot;
  varying float light, strength;
  void main() {
    int side = int(face.w);
    float outward = side % 2 == 0 ? -1.0 : 1.0;
    vec3 corner = vec3(position.x * outward, position.y, 0.5 * outward);
    corner = side < 2 ? corner.zxy : side < 4 ? corner.yzx : corner;
    light = side < 2 ? 0.72 : side == 2 ? 0.6 : side == 3 ? 1.08 : 0.87;
    strength = 1.0 - fract(face.w);
    spot = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(face.xyz * pitch + corner * cell + shift, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 tint, backdrop;
  uniform float opacity, pale;
  varying vec2 spot;
  varying float light, strength;
  void main() {
    // Each cell has a hairline edge, which fades before cells are small enough for it to shimmer.
    vec2 perPixel = max(fwidth(spot), 1e-5);
    vec2 inside = (0.5 - abs(spot)) / perPixel;
    float edge = (1.0 - smoothstep(0.0, 1.0, min(inside.x, inside.y)))
        * (1.0 - smoothstep(0.06, 0.25, max(perPixel.x, perPixel.y)));
    vec3 lit = mix(tint * light * (1.0 - 0.14 * edge), backdrop, pale);
    gl_FragColor = vec4(lit, min(1.0, opacity * strength * (1.0 + 0.9 * edge)));
  }`;

/**
 * Makes a mesh of cell faces.
 *
 * @param {Faces} faces
 * @param {Space} space
 * @param {{tint: string, opacity: number, layer: number, pale?: number, onFloor?: boolean, scale?: Vector3}} look
 *   a scale shrinks each cell, which keeps its foot where it was if it is on the floor
 */
export function surface(faces, { pitch, cell }, { tint, opacity, layer, pale = 0, onFloor, scale }) {
  const size = scale ? cell.clone().multiply(scale) : cell;
  const shift = new Vector3(0, onFloor ? (size.y - cell.y) / 2 : 0, 0);
  const material = shader(
    { pitch, cell: size, shift, opacity, pale, tint: colour(tint), backdrop: colour("stage") },
    { vertexShader, fragmentShader, depthWrite: opacity === 1 },
  );
  return mesh(copies(new PlaneGeometry(), { face: faces.numbers.subarray(0, 4 * faces.count) }), material, layer);
}

/**
 * Chooses the opacity of one face so that all those along a typical line of sight add up to a total.
 *
 * @param {Faces} faces
 * @param {number} total
 */
export function glassOpacity({ numbers, count }, total) {
  const tops = new Set();
  let facingUp = 0;
  for (let at = 0; at < 4 * count; at += 4) {
    if (Math.floor(numbers[at + 3]) !== 3) continue;
    facingUp++;
    tops.add(numbers[at] * 2 ** 20 + numbers[at + 2]);
  }
  const layers = Math.max(2, (1.3 * facingUp) / Math.max(1, tops.size));
  return Math.max(0.008, 1 - (1 - total) ** (1 / layers));
}
