package dev.voxwend.cli.support;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Feature;
import java.util.Set;

/** Refuses what a format has not declared, and would pass over without a word. */
public final class FormatLimits {
    private FormatLimits() {}

    /** Returns a case that is about to be written, unless it needs a feature that the format lacks. */
    public static Problem checkWriting(FormatProvider format, Problem problem, long caseNumber) {
        Set<Feature> needed = Feature.neededBy(problem.grid(), problem.movement());
        problem.queries().forEach(query -> needed.addAll(Feature.neededBy(query)));
        needed.removeAll(format.features());
        if (needed.isEmpty()) {
            return problem;
        }
        throw new UsageException(format.name() + " cannot hold case " + caseNumber + ": "
                + (needed.contains(Feature.LAZY_WORLDS)
                        ? "it is a lazy world; crop a part of it first"
                        : "it has " + needed.iterator().next() + ", for which the format has no place"));
    }
}
