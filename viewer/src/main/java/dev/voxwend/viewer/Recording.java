package dev.voxwend.viewer;

import dev.voxwend.internal.text.Json;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One solver's search for one query.
 *
 * @param route the one to draw, which after a failed search is partial or over the limit
 * @param trapped whether no route at any cost leads from an open start to a goal
 * @param remarks the keys that only some searches have
 */
record Recording(String solver, Result result, Optional<Route> route, boolean trapped, Json remarks, Replay replay) {
    Json toJson() {
        int[] positions = route.stream()
                .flatMap(found -> found.cells().stream())
                .map(replay.window()::position)
                .flatMapToInt(at -> IntStream.of(at.x(), at.y(), at.z()))
                .toArray();
        List<StepKind> steps = route.map(Route::kinds).orElse(List.of());
        List<StepKind> kinds = steps.stream().distinct().toList();
        Json json = remarks.copy()
                .put("solver", solver.equals(result.solver()) ? solver : solver + " (" + result.solver() + ")")
                .put("status", result.status().name().toLowerCase(Locale.ROOT))
                .put("reason", result.reason())
                .put("expanded", result.expanded())
                .put("route", Packed.ints(positions, 3))
                .put("kinds", kinds)
                .put(
                        "stepKinds",
                        Packed.ints(steps.stream().mapToInt(kinds::indexOf).toArray(), 1))
                .put("replay", Packed.ints(replay.cells(), 1))
                .put("reported", replay.reported())
                .put("distinct", replay.distinct())
                .put("outside", replay.outside())
                .put("stride", replay.stride());
        route.ifPresent(found ->
                json.put("steps", found.steps()).put("cost", found.cost()).put("states", changesOfState(found)));
        return json;
    }

    private static List<Json> changesOfState(Route route) {
        List<Json> changes = new ArrayList<>();
        String before = "";
        for (int step = 0; step <= route.steps(); step++) {
            String words = route.states().describe(step);
            if (!words.equals(before)) {
                changes.add(new Json().put("from", step).put("words", words));
            }
            before = words;
        }
        return changes;
    }
}
