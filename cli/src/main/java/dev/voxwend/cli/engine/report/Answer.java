package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.move.StateRules;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The result of one query, with all that a report may say about it.
 *
 * @param file the name of the input
 * @param format the input's format
 * @param caseNumber the problem's place in its file, from 1
 * @param queryNumber the query's place in its problem, from 1
 * @param problem the problem as solved, with the movement and the queries that the options gave it
 * @param route the route that was found, or else the partial one
 * @param read the case that the problem was made from
 * @param centreline the smooth curve along the route, if that was to keep to the middle
 */
public record Answer(
        String file,
        FormatProvider format,
        long caseNumber,
        int queryNumber,
        Problem problem,
        Query query,
        Result result,
        Optional<Route> route,
        InputCase read,
        Optional<Centreline> centreline) {
    /** Returns the clearance of the cells, if an option had it measured. */
    public Optional<Clearance> clearance() {
        return read.clearance();
    }

    /** Returns whether the route's cells are only its corners. */
    public boolean isAnyAngle() {
        return Feature.neededBy(query).contains(Feature.ANY_ANGLE);
    }

    /** Returns whether the query cares about turns, so that reports count them. */
    public boolean countsTurns() {
        StateRules rules = problem.movement().stateRules();
        return isAnyAngle()
                || rules.turnCost() > 0
                || rules.maxTurns().isPresent()
                || Feature.neededBy(query).contains(Feature.FEWEST_TURNS);
    }

    /** Returns {@code found}, {@code unreachable} or {@code stopped}. */
    public String status() {
        return result.status().name().toLowerCase(Locale.ROOT);
    }

    /** Returns where the cells lie: as the file says, or else by the movement's spacing from 0,0,0. */
    public Geometry geometry() {
        return InputCase.geometryOf(problem, problem.movement());
    }

    /** Returns a point for each of the route's cells: its centre, or its place on the centreline. */
    public List<Geometry.Point> points(Geometry geometry) {
        if (centreline.isPresent()) {
            return centreline.get().points(geometry);
        }
        return route.stream()
                .flatMap(found -> found.cells().stream())
                .map(geometry::centre)
                .toList();
    }
}
