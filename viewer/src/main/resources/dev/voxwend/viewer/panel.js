/** @import { QueryData } from "./data.js" */
/** @import { Search } from "./model.js" */
/** @import { Watcher } from "./store.js" */
import { page } from "./data.js";
import { element, make } from "./dom.js";
import { legend } from "./legend.js";
import { showSearch } from "./store.js";
import { detail, differs, number, outcome, replayNotes, verdict } from "./words.js";

/**
 * Keeps the headings, the table, the legend and the notes up to date.
 *
 * @param {string[]} notes about the browser
 * @returns {Watcher}
 */
export function panel(notes) {
  document.title = `${page.title} · Voxwend`;
  element("title").textContent = page.title;
  return ({ model, search }, changed) => {
    const { grid, query, searches } = model;
    if (changed("model")) {
      element("subtitle").textContent = grid.description;
      element("results").hidden = !search;
      const most = Math.max(1, ...searches.map((each) => each.expanded));
      const hadFocus = element("searches").contains(document.activeElement);
      element("searches").replaceChildren(...searches.map((each, index) => row(query, each, index, most)));
      if (hadFocus && search) element("searches").querySelectorAll("input")[searches.indexOf(search)].focus();
      element("steps").textContent = query.anyAngle ? "Segments" : "Steps";
    }
    if (!changed("model", "search")) return;
    element("searches")
      .querySelectorAll("input")
      .forEach((radio, index) => (radio.checked = searches[index] === search));
    element("verdict").textContent = verdict(grid, query, search);
    element("solver").textContent = search ? `by ${search.solver}` : "";
    element("detail").classList.toggle("differs", differs(query, search));
    element("detail").textContent = detail(grid, query, search, search?.path.at(-1));
    const all = [...notes, ...replayNotes(search), ...grid.notes, ...page.notes];
    element("notes").replaceChildren(...all.map((note) => make("li", {}, note)));
    element("legend").replaceChildren(...legend(model, search));
  };
}

/**
 * @param {QueryData} query
 * @param {Search} search
 * @param {number} index
 * @param {number} mostExpanded
 */
function row(query, search, index, mostExpanded) {
  const figures =
    search.status === "found"
      ? [search.steps, search.cost].map((figure) => make("td", {}, number(figure ?? 0)))
      : [make("td", { colSpan: 2 }, outcome(query, search))];
  const name = make("label", {}, make("input", { type: "radio", name: "solver" }), " ", search.solver);
  const made = make(
    "tr",
    { onclick: () => showSearch(index) },
    make("th", { scope: "row" }, name),
    ...figures,
    make("td", {}, number(search.expanded)),
  );
  made.style.setProperty("--share", String(search.expanded / mostExpanded));
  return made;
}
