package dev.voxwend.formats.contest;

import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.util.List;
import java.util.Optional;

/** A contest's format, whose answer to a case is either a number of unit steps or that there is no route. */
public abstract class ContestFormat implements FormatProvider, AnswerWriter {
    private final List<String> names;
    private final String description;
    private final String noRoute;

    /**
     * Describes a format.
     *
     * @param names its name, and then its aliases
     * @param noRoute the answer to a case without a route
     */
    protected ContestFormat(List<String> names, String description, String noRoute) {
        this.names = names;
        this.description = description;
        this.noRoute = noRoute;
    }

    /** Words the answer to a case with a route of this length. */
    protected abstract String found(Problem problem, long steps);

    /** Returns whether each case has a time limit, so that a route which takes longer counts as none. */
    protected boolean hasTimeLimit() {
        return false;
    }

    @Override
    public final String name() {
        return names.get(0);
    }

    @Override
    public final List<String> aliases() {
        return names.subList(1, names.size());
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final Optional<AnswerWriter> answerWriter() {
        return Optional.of(this);
    }

    @Override
    public final Optional<String> answer(Problem problem, Query query, Result result) {
        if (result.route().isEmpty()) {
            boolean late = hasTimeLimit() && result.reason().equals(Reason.MAX_COST);
            return late || result.status() == Status.UNREACHABLE ? Optional.of(noRoute) : Optional.empty();
        }
        // The user may have chosen moves that do not each cost 1. The contest's wording would then misstate the cost.
        Route route = result.route().get();
        return route.cost() == route.steps() ? Optional.of(found(problem, route.steps())) : Optional.empty();
    }
}
