/** @import { Watcher } from "./store.js" */
import { page } from "./data.js";
import { element, input, select } from "./dom.js";
import { canSpread } from "./model.js";
import { choose, cutAt, showQuery, state, stepQuery, toggleSpread, update } from "./store.js";
import { differs, outcome } from "./words.js";

/**
 * Connects the picker, the level slider and the switches.
 *
 * @returns {Watcher}
 */
export function controls() {
  const picker = select("query");
  for (const each of page.queries)
    picker.add(
      new Option(`${each.label} · ${outcome(each, each.searches[0])}${differs(each, each.searches[0]) ? " ≠" : ""}`),
    );
  element("picker").hidden = page.queries.length === 1;
  picker.onchange = () => showQuery(picker.selectedIndex);
  element("previous").onclick = () => stepQuery(-1);
  element("next").onclick = () => stepQuery(1);
  element("theme").onclick = () => update({ dark: !state.dark });
  matchMedia("(prefers-color-scheme: dark)").onchange = (event) => update({ dark: event.matches });
  element("spread").onclick = toggleSpread;
  select("walls").onchange = () => choose({ walls: select("walls").value });
  input("level").oninput = () => cutAt(input("level").valueAsNumber);
  input("cut").onchange = () => choose({ cut: input("cut").checked });

  return ({ query, model: { grid }, search, level, cut, spread, walls, dark }) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    picker.selectedIndex = query;
    // A button that is really disabled would lose the keyboard's focus.
    element("previous").ariaDisabled = String(query === 0);
    element("next").ariaDisabled = String(query === page.queries.length - 1);
    element("fit-route").hidden = !search;
    element("spread").hidden = !canSpread(grid);
    element("spread").ariaPressed = String(spread);
    select("walls").value = walls;
    const name = `${grid.axes[2]} = ${grid.origin[2] + grid.signs[2] * level}`;
    element("level-name").textContent = `Level ${name}`;
    Object.assign(input("level"), { max: grid.size[2] - 1, value: level, ariaValueText: name });
    input("level").hidden = element("cutting").hidden = grid.size[2] === 1;
    input("cut").checked = cut;
  };
}
