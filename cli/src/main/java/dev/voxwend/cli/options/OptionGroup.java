package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;

/**
 * Options that change the problems of a file. A group overrides the steps that it needs, which run in the order below,
 * and is listed in {@link GridOptions} or {@link QueryOptions}. A step that refuses a value throws
 * {@link IllegalArgumentException}, which is reported as bad usage.
 */
abstract class OptionGroup extends Options {
    OptionGroup() {}

    OptionGroup(String topic) {
        super(topic);
    }

    /** Changes how the file is read. */
    ReadOptions reading(ReadOptions options, FormatProvider format) {
        return options;
    }

    /** Returns whether an option of reading is to be passed on, and refuses a typed one that the format would ignore. */
    static boolean isRead(Option<?> option, ReadOptions.Kind kind, FormatProvider format, String what) {
        return option.isGiven()
                && !Boolean.FALSE.equals(option.get())
                && option.needs(
                        format.readOptions().contains(kind), what + ", and the input is read as " + format.name());
    }

    /** Changes the way to move, which begins as the format's own. */
    Movement movement(Movement movement, InputCase read) {
        return movement;
    }

    /**
     * Changes a query, once the grid, the movement and the endpoints are settled. It is skipped if no option of a query is
     * given, so a default belongs to the format that makes the query.
     */
    Query query(Query query, InputCase posed) {
        return query;
    }

    /** Adds this group's keys to the JSON of an answer. */
    void describe(Answer answer, boolean withPath, Json json) {}
}
