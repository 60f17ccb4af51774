package dev.voxwend.viewer;

import dev.voxwend.format.PublishedCost;
import dev.voxwend.grid.Box;
import dev.voxwend.search.Query;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.List;

/**
 * Makes one web page that shows grids, their routes, and a replay of each search. The page needs no network. The viewer
 * runs the searches itself, because it has to watch them for the replay.
 *
 * <pre>{@code
 * String html = new Viewer("A maze").add(Scene.of(grid, Movement.faces(), query)).html();
 * }</pre>
 */
public final class Viewer {
    private static final int MOST_QUERIES = 1000;

    private final String title;
    private final Solvers installed;
    private final List<SolverProvider> solvers;
    private final PageData page = new PageData();
    private int scenes;

    /** Begins a page whose queries the solver {@code auto} answers. */
    public Viewer(String title) {
        this(title, Solvers.load(), List.of("auto"));
    }

    /**
     * Begins a page that compares the solvers with these names.
     *
     * @throws IllegalArgumentException if there is no name, or one is not that of an installed solver
     */
    public Viewer(String title, Solvers installed, List<String> names) {
        if (names.isEmpty()) {
            throw new IllegalArgumentException("a page needs at least one solver");
        }
        this.title = title;
        this.installed = installed;
        this.solvers = names.stream().map(installed::named).distinct().toList();
    }

    /**
     * Solves the queries of a scene, and adds it to the page.
     *
     * @throws SceneTooLargeException if a browser could not show it
     * @throws IllegalArgumentException if its crop misses the grid, or the page would have over 1,000 queries
     */
    public Viewer add(Scene scene) {
        List<Query> queries = scene.shownQueries();
        if (page.size() + Math.max(1, queries.size()) > MOST_QUERIES) {
            throw new IllegalArgumentException("a page holds " + MOST_QUERIES + " queries at most");
        }
        Searches searches = new Searches(queries.isEmpty() ? List.of() : solvers, installed, scene);
        Window window = addGrid(scene, searches);
        scenes++;
        int caseNumber = scene.givenCaseNumber() == 0 ? scenes : scene.givenCaseNumber();
        if (queries.isEmpty()) {
            page.addWithoutQuery("Case " + caseNumber);
        }
        List<Query> all = scene.problem().queries();
        String prefix = caseNumber == 1 ? "Query " : "Case " + caseNumber + ", query ";
        for (int number : scene.queryNumbers()) {
            String label = all.size() == 1 ? "Case " + caseNumber : prefix + number;
            List<PublishedCost> published = scene.problem().publishedCosts();
            page.addQuery(
                    label,
                    all.get(number - 1),
                    published.isEmpty() ? null : published.get(number - 1),
                    searches,
                    window);
        }
        return this;
    }

    /** Adds a sentence that the page shows beside every scene. */
    public Viewer note(String sentence) {
        page.addNote(sentence);
        return this;
    }

    /**
     * Returns the page.
     *
     * @throws IllegalStateException if no scene has been added
     */
    public String html() {
        if (scenes == 0) {
            throw new IllegalStateException("a page needs at least one scene");
        }
        return HtmlPage.around(page.toJson(title));
    }

    /** Adds the part of a grid that is to be shown, and returns it. */
    private Window addGrid(Scene scene, Searches searches) {
        Box box = Crop.shownPart(scene, searches::cellsOfInterest);
        Window window = new Window(box, scene.upAxis(), Handedness.reversedAxes(scene));
        GridPicture picture = new GridPicture(scene, window);
        Crop.checkFaces(picture.exposedFaces(), box, scene);
        page.addGrid(picture, box.cellCount());
        return window;
    }
}
