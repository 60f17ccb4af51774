/** @import { Camera } from "./camera.js" */
import { element } from "./dom.js";
import { togglePlay } from "./player.js";
import { choose, cutAt, seek, showSearch, state, stepQuery, toggleSpread, update } from "./store.js";

const WALLS = ["glass", "solid", "hidden"];

/** @type {Record<string, [number, number]>} */
export const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @param {Camera | undefined} camera */
export function listenToKeys(camera) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    " ": togglePlay,
    ",": () => seek(state.shown - 1),
    ".": () => seek(state.shown + 1),
    "[": () => cutAt(state.level - 1),
    "]": () => cutAt(state.level + 1),
    "+": () => camera?.zoom(0.8),
    "=": () => camera?.zoom(0.8),
    "-": () => camera?.zoom(1.25),
    a: () => element("fit-all").click(),
    r: () => element("fit-route").click(),
    c: () => choose({ cut: !state.cut }),
    n: () => stepQuery(1),
    p: () => stepQuery(-1),
    s: toggleSpread,
    t: () => update({ dark: !state.dark }),
    w: () => choose({ walls: WALLS[(WALLS.indexOf(state.walls) + 1) % WALLS.length] }),
    "?": () => element("help").toggleAttribute("open"),
  };
  // Space presses a control that was reached with Tab. One that was clicked has the focus only by the way.
  let clicked = false;
  addEventListener("pointerdown", () => (clicked = true));
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (key === "tab") clicked = false;
    if (key === " " && clicked && event.target instanceof HTMLElement) event.target.blur();
    // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt, or with a Mac's Option key.
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && !"[]".includes(key));
    if (shortcut || belongsToControl(document.activeElement, key)) return;
    if (key in ARROWS && camera) {
      if (event.shiftKey) camera.pan(...ARROWS[key]);
      else camera.turn(...ARROWS[key]);
    } else if (/^[1-9]$/.test(key)) showSearch(Number(key) - 1);
    else if (key in actions) actions[key]();
    else return;
    event.preventDefault();
  });
}

/**
 * @param {Element | null} target
 * @param {string} key
 */
function belongsToControl(target, key) {
  if (!target) return false;
  if (key === " ") return target.matches("button, select, summary, [type=checkbox]");
  return key in ARROWS && target.matches("input, select");
}
