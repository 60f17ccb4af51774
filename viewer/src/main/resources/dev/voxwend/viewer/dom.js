/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);

/** @param {string} id */
export const input = (id) => typed(id, HTMLInputElement);

/** @param {string} id */
export const select = (id) => typed(id, HTMLSelectElement);

/**
 * Makes an element. Strings among its children become text, never markup.
 *
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Returns a colour of the current theme, as #rrggbb.
 *
 * @param {string} name
 */
export function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/**
 * Returns a function that asks for a drawing; any number of requests before the next frame make one.
 *
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}
