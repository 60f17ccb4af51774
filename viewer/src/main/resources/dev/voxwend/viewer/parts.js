/** @import { BufferGeometry, ShaderMaterialParameters } from "three" */
import { Color, InstancedBufferAttribute, InstancedBufferGeometry, Mesh, ShaderMaterial } from "three";
import { themeColour } from "./dom.js";

/** The order of drawing. */
export const LAYER = {
  floor: 0,
  skin: 1,
  walls: 2,
  tiles: 3,
  lines: 4,
  region: 5,
  search: 6,
  ghost: 7,
  route: 8,
  ends: 9,
};

/** The length of a CSS pixel at a distance of 1 from the camera, for things that must not shrink out of sight. */
export const pixel = { value: 0 };

/** @param {string} name one of the theme's */
export function colour(name) {
  return new Color(themeColour(name));
}

/**
 * @param {Record<string, unknown>} values of the uniforms
 * @param {ShaderMaterialParameters} parameters
 */
export function shader(values, parameters) {
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  return new ShaderMaterial({ uniforms: { ...uniforms, pixel }, transparent: true, ...parameters });
}

/**
 * Makes many copies of a shape, which differ in attributes of four numbers each.
 *
 * @param {BufferGeometry} shape
 * @param {Record<string, Float32Array>} attributes
 */
export function copies(shape, attributes) {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  geometry.setAttribute("position", shape.getAttribute("position"));
  geometry.setAttribute("normal", shape.getAttribute("normal"));
  for (const [name, numbers] of Object.entries(attributes)) {
    geometry.setAttribute(name, new InstancedBufferAttribute(numbers, 4));
    geometry.instanceCount = numbers.length / 4;
  }
  return geometry;
}

/**
 * @param {BufferGeometry} geometry
 * @param {ShaderMaterial} material
 * @param {number} layer
 */
export function mesh(geometry, material, layer) {
  return Object.assign(new Mesh(geometry, material), { renderOrder: layer, frustumCulled: false });
}
