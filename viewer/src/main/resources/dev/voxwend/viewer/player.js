/** @import { Watcher } from "./store.js" */
import { element, input, select } from "./dom.js";
import { seek, state, update } from "./store.js";
import { counted, number } from "./words.js";

const SECONDS = 8;
const SLOWEST_CELLS_A_SECOND = 10;

export function togglePlay() {
  const length = state.search?.cells.length ?? 0;
  if (state.playing || length === 0) update({ playing: false });
  else update({ playing: true, shown: state.shown === length ? 0 : state.shown });
}

/**
 * Connects the replay's controls, and runs its clock.
 *
 * @returns {Watcher}
 */
export function player() {
  let frame = 0;
  element("play").onclick = togglePlay;
  element("step-back").onclick = () => seek(state.shown - 1);
  element("step-on").onclick = () => seek(state.shown + 1);
  input("progress").oninput = () => seek(input("progress").valueAsNumber);

  /**
   * @param {number} since the time of the frame before
   * @param {number} owed the part of a cell that was left over then
   */
  function run(since, owed) {
    frame = requestAnimationFrame((now) => {
      const length = state.search?.cells.length ?? 0;
      const rate = Math.max(SLOWEST_CELLS_A_SECOND, length / SECONDS) * Number(select("speed").value);
      const due = owed + (rate * Math.max(0, now - since)) / 1000;
      const shown = Math.min(length, state.shown + Math.floor(due));
      run(now, due % 1);
      if (shown !== state.shown || shown === length) update({ shown, playing: shown < length });
    });
  }

  return ({ search, shown, playing }, changed) => {
    if (changed("playing")) {
      if (playing) run(performance.now(), 0);
      else cancelAnimationFrame(frame);
    }
    element("player").hidden = !search?.cells.length;
    if (!search) return;
    const length = search.cells.length;
    element("play").textContent = playing ? "Pause" : shown === length ? "Replay" : "Play";
    const done = number(Math.min(search.reported, shown * search.stride));
    const whole =
      search.distinct < search.reported
        ? `${counted(search.reported, "visit")} to ${counted(search.distinct, "cell")}`
        : counted(search.reported, "cell");
    const position = `${done} of ${whole}${search.outside > 0 ? " in view" : ""}${search.stride > 1 ? ", thinned" : ""}`;
    Object.assign(input("progress"), { max: length, value: shown, ariaValueText: position });
    element("position").textContent = position;
  };
}
