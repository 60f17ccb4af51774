/** @import { Watcher } from "./store.js" */
import { page } from "./data.js";
import { element, input, select, typed } from "./dom.js";
import { canSpread } from "./model.js";
import { cutAt, showQuery, state, stepQuery, toggleSpread, update } from "./store.js";
import { outcome } from "./words.js";

/**
 * Connects the picker, the level slider and the switches.
 *
 * @returns {Watcher}
 */
export function controls() {
  const picker = select("query");
  for (const each of page.queries) picker.add(new Option(`${each.label} · ${outcome(each, each.searches[0])}`));
  element("picker").hidden = page.queries.length === 1;
  picker.onchange = () => showQuery(picker.selectedIndex);
  element("previous").onclick = () => stepQuery(-1);
  element("next").onclick = () => stepQuery(1);
  element("theme").onclick = () => update({ dark: !state.dark });
  matchMedia("(prefers-color-scheme: dark)").onchange = (event) => update({ dark: event.matches });
  element("spread").onclick = toggleSpread;
  select("walls").onchange = () => update({ walls: select("walls").value });
  input("level").oninput = () => cutAt(input("level").valueAsNumber);
  input("cut").onchange = () => update({ cut: input("cut").checked });

  return ({ query, model: { grid }, search, level, cut, spread, walls, dark }) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    picker.selectedIndex = query;
    typed("previous", HTMLButtonElement).disabled = query === 0;
    typed("next", HTMLButtonElement).disabled = query === page.queries.length - 1;
    element("fit-route").hidden = !search;
    element("spread").hidden = !canSpread(grid);
    element("spread").ariaPressed = String(spread);
    select("walls").value = walls;
    const name = `${grid.axes[2]} = ${grid.origin[2] + level}`;
    element("level-name").textContent = `Level ${name}`;
    Object.assign(input("level"), { max: grid.size[2] - 1, value: level, ariaValueText: name });
    input("level").hidden = element("cutting").hidden = grid.size[2] === 1;
    input("cut").checked = cut;
  };
}
