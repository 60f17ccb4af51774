package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;

/**
 * Options that change the problems of a file. A group overrides the steps that it needs, which run in the order below,
 * and is listed in {@link GridOptions} or {@link QueryOptions}. A step that refuses a value throws
 * {@link IllegalArgumentException}, which is reported as bad usage.
 */
interface OptionGroup {
    /** Changes how the file is read. */
    default ReadOptions reading(ReadOptions options) throws IOException {
        return options;
    }

    /** Changes the way to move, which begins as the format's own. */
    default Movement movement(Movement movement, InputCase read) {
        return movement;
    }

    /** Replaces the grid, once the movement is settled. */
    default Grid grid(Grid grid, Movement movement) {
        return grid;
    }

    /** Changes a query, once the grid, the movement and the endpoints are settled. */
    default Query query(Query query, InputCase posed) {
        return query;
    }

    /** Adds this group's keys to the JSON of an answer. */
    default void describe(Answer answer, boolean withPath, Json json) {}
}
