/** @import { Color } from "three" */
/** @import { Faces } from "./faces.js" */
/** @import { Space } from "./space.js" */
import { BufferGeometry, DataTexture, FloatType, RGBAFormat, Vector3 } from "three";
import { colour, mesh, shader } from "./parts.js";

const TEXTURE_WIDTH = 2048;
const VERTICES = 6;

// Each vertex looks its rectangle up in two textures. Instances would be simpler, but a machine without a graphics card
// pays for each instance as if it were a drawing of its own.
const vertexShader = `
  const vec2 SQUARE[${VERTICES}] = vec2[](vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(0, 1));
  uniform highp sampler2D corners, spans;
  uniform vec3 pitch, cell, shift;
  uniform float topLevel;
  varying vec2 spot;
  varying float light, shade;
  void main() {
    int rectangle = gl_VertexID / ${VERTICES};
    ivec2 texel = ivec2(rectangle % ${TEXTURE_WIDTH}, rectangle / ${TEXTURE_WIDTH});
    vec4 face = texelFetch(corners, texel, 0);
    vec4 span = texelFetch(spans, texel, 0);
    vec2 vertex = SQUARE[gl_VertexID % ${VERTICES}] - 0.5;
    int side = int(face.w);
    float outward = side % 2 == 0 ? -1.0 : 1.0;
    vec3 corner = vec3(vertex.x * outward, vertex.y, 0.5 * outward);
    corner = side < 2 ? corner.zxy : side < 4 ? corner.yzx : corner;
    vec3 further = step(0.0, corner) * (vec3(span.x, min(span.y, topLevel + 1.0 - face.y), span.z) - 1.0);
    vec3 inCells = further + corner;
    spot = side < 2 ? inCells.yz : side < 4 ? inCells.xz : inCells.xy;
    light = side < 2 ? 0.72 : side == 2 ? 0.6 : side == 3 ? 1.08 : 0.87;
    shade = span.w;
    vec3 point = (face.xyz + further) * pitch + corner * cell + shift;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
  }`;

const fragmentShader = `
  uniform vec3 tint, ground, backdrop;
  uniform float opacity, pale, asKeyed;
  varying vec2 spot;
  varying float light, shade;
  void main() {
    // Each cell has a hairline edge, which fades before cells are small enough for it to shimmer.
    vec2 perPixel = max(fwidth(spot), 1e-5);
    vec2 inside = (0.5 - abs(spot - round(spot))) / perPixel;
    float edge = (1.0 - smoothstep(0.0, 1.0, min(inside.x, inside.y)))
        * (1.0 - smoothstep(0.06, 0.25, max(perPixel.x, perPixel.y)));
    vec3 paint = asKeyed > 0.0 ? mix(ground, tint, asKeyed * shade) : tint * light;
    float strength = asKeyed > 0.0 ? 1.0 : shade;
    gl_FragColor = vec4(
        mix(paint * (1.0 - 0.14 * edge), backdrop, pale), min(1.0, opacity * strength * (1.0 + 0.9 * edge)));
  }`;

/**
 * @typedef {object} Look
 * @property {Color} tint
 * @property {number} opacity
 * @property {number} layer
 * @property {number} [pale] how far the colour fades toward the backdrop
 * @property {number} [asKeyed] if set, a face is unlit, and has this share of the tint for a full shade, as in the key
 * @property {Vector3} [scale] shrinks each cell about its centre
 * @property {number} [foot] where the shrunken cell begins, as a share of the whole cell's height
 */

/**
 * Makes a mesh of cell faces.
 *
 * @param {Faces} faces
 * @param {Space} space
 * @param {Look} look
 */
export function surface(faces, { pitch, cell }, { tint, opacity, layer, pale = 0, asKeyed = 0, scale, foot }) {
  const size = scale ? cell.clone().multiply(scale) : cell;
  const shift = new Vector3(0, foot === undefined ? 0 : foot * cell.y + (size.y - cell.y) / 2, 0);
  const colours = { tint, ground: colour("floor"), backdrop: colour("stage") };
  const [corners, spans] = [faces.corners, faces.spans].map((numbers) => texture(numbers, faces.count));
  const material = shader(
    { pitch, cell: size, shift, opacity, pale, asKeyed, topLevel: 1e9, ...colours, corners, spans },
    { vertexShader, fragmentShader, depthWrite: opacity === 1 },
  );
  material.addEventListener("dispose", () => [corners, spans].forEach((each) => each.dispose()));
  const geometry = new BufferGeometry();
  geometry.setDrawRange(0, VERTICES * faces.count);
  return mesh(geometry, material, layer);
}

/** @type {(numbers: Float32Array, count: number) => DataTexture} */
function texture(numbers, count) {
  const height = Math.max(1, Math.ceil(count / TEXTURE_WIDTH));
  const padded = new Float32Array(4 * TEXTURE_WIDTH * height);
  padded.set(numbers.subarray(0, 4 * count));
  return Object.assign(new DataTexture(padded, TEXTURE_WIDTH, height, RGBAFormat, FloatType), { needsUpdate: true });
}

/**
 * Leaves out the part of a surface that is above a level.
 *
 * @param {ReturnType<surface>} made
 * @param {Faces} faces
 * @param {number} level
 */
export function showUpTo(made, faces, level) {
  made.geometry.setDrawRange(0, VERTICES * faces.upTo[level]);
  made.material.uniforms.topLevel.value = level;
}

/**
 * Chooses the opacity of one face so that all those along a typical line of sight add up to a total.
 *
 * @param {Faces} faces
 * @param {number} total
 */
export function glassOpacity(faces, total) {
  return Math.max(0.008, 1 - (1 - total) ** (1 / Math.max(2, 1.3 * faces.depth())));
}
