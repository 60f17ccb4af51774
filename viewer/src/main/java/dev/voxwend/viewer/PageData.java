package dev.voxwend.viewer;

import dev.voxwend.format.PublishedCost;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what a page shows. The types in the page's data.js describe the JSON. */
final class PageData {
    /**
     * How many cells the replays of a page may hold together. This keeps a page of judge-size cases under 2 MB. A large
     * grid raises it to a tenth of its own cells.
     */
    private static final long LEAST_REPLAY_BUDGET = 200_000;

    private static final long MOST_REPLAY_BUDGET = 2_000_000;

    private record Entry(Json json, List<Recording> recordings) {}

    private final List<Json> grids = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final PriorityQueue<Replay> longestFirst =
            new PriorityQueue<>(Comparator.comparingInt(Replay::size).reversed());
    private long replayBudget = LEAST_REPLAY_BUDGET;
    private long replayCells;

    /** Adds a grid, to which the queries added after it belong. */
    void addGrid(GridPicture picture, long cells) {
        grids.add(picture.toJson());
        replayBudget = Math.max(replayBudget, Math.min(MOST_REPLAY_BUDGET, cells / 10));
    }

    /** Shows the latest grid by itself. */
    void addWithoutQuery(String label) {
        entries.add(
                new Entry(labelled(new Json(), label).put("starts", List.of()).put("goals", List.of()), List.of()));
    }

    void addQuery(String label, Query query, @Nullable PublishedCost published, Searches searches, Window window) {
        List<Recording> recordings = searches.record(query, window);
        Json json = labelled(searches.describe(query, window), label);
        if (published != null) {
            json.put("published", new Json().put("cost", published.cost()).put("tolerance", published.tolerance()));
        }
        if (recordings.stream().anyMatch(Recording::trapped)) {
            json.put("reached", searches.reached(query, window));
        }
        entries.add(new Entry(json, recordings));
        for (Recording recording : recordings) {
            longestFirst.add(recording.replay());
            replayCells += recording.replay().size();
        }
        while (replayCells > replayBudget) {
            Replay longest = longestFirst.remove();
            replayCells -= longest.size();
            longest.thin();
            replayCells += longest.size();
            longestFirst.add(longest);
        }
    }

    void addNote(String note) {
        notes.add(note);
    }

    int size() {
        return entries.size();
    }

    Json toJson(String title) {
        List<Json> queries = new ArrayList<>();
        for (Entry entry : entries) {
            List<Json> searches = new ArrayList<>();
            for (Recording recording : entry.recordings()) {
                searches.add(recording.toJson());
            }
            queries.add(entry.json().copy().put("searches", searches));
        }
        return new Json()
                .put("title", title)
                .put("notes", notes)
                .put("grids", grids)
                .put("queries", queries);
    }

    private Json labelled(Json json, String label) {
        return json.put("label", label).put("grid", grids.size() - 1);
    }
}
