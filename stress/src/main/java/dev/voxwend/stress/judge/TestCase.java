package dev.voxwend.stress.judge;

import dev.voxwend.format.Problem;
import dev.voxwend.search.Route;
import java.util.List;
import java.util.Optional;

/**
 * One case of a test file, with its exact answer.
 *
 * @param seed what the judge was given to make the problem from the sketch
 * @param answer the lines that the program must print for it
 * @param route a shortest route for its first query
 */
public record TestCase(Sketch sketch, long seed, Problem problem, List<String> answer, Optional<Route> route) {
    static List<String> answers(List<TestCase> cases) {
        return cases.stream().flatMap(each -> each.answer().stream()).toList();
    }

    /** Returns the number of cells in the grid. */
    public long cellCount() {
        return problem.grid().bounds().cellCount();
    }
}
