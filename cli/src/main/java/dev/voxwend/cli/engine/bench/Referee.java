package dev.voxwend.cli.engine.bench;

import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.format.PublishedCost;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Holds answers to the published costs or, without those, to the cheapest that any solver found. Every route has been
 * checked move by move, so the cheapest is right even against a majority.
 */
record Referee(TimedQueries workload, List<SolverTiming> timings) {

    /** Returns a line on each wrong answer of a solver. */
    List<String> mistakes(SolverTiming timing) {
        List<String> mistakes = new ArrayList<>();
        int query = 0;
        for (TimedQueries.Case each : workload.cases()) {
            List<PublishedCost> published = each.problem().publishedCosts();
            for (int i = 0; i < each.numbers().size(); i++, query++) {
                double cost = timing.cost(query);
                String right = Double.isNaN(cost)
                        ? ""
                        : published.isEmpty()
                                ? rivalAnswer(query, timing.bound(query))
                                : fileAnswer(
                                        published.get(i),
                                        each.problem().queries().get(i),
                                        timing.bound(query),
                                        cost);
                if (!right.isEmpty()) {
                    mistakes.add(each.place() + ", query " + each.numbers().get(i) + ": " + timing.name() + " found "
                            + (Double.isInfinite(cost) ? "no route" : "cost " + Sentences.cost(cost)) + ", but "
                            + right);
                }
            }
        }
        return mistakes;
    }

    private static String fileAnswer(PublishedCost published, Query query, double bound, double cost) {
        boolean withinSlack =
                bound < cost && bound <= published.cost() + published.tolerance() && published.cost() <= cost;
        boolean tooCostly = Double.isInfinite(cost) && published.cost() + published.tolerance() > query.maxCost();
        return (published.matches(cost) || withinSlack || tooCostly)
                ? ""
                : "the file says " + (Double.isInfinite(published.cost()) ? "that there is none" : published.cost());
    }

    private String rivalAnswer(int query, double bound) {
        SolverTiming best = Collections.min(timings, Comparator.comparingDouble(timing -> timing.cost(query)));
        double least = best.cost(query);
        return bound <= least * (1 + Rounding.WHOLE_ROUTE) ? "" : best.name() + " found " + Sentences.cost(least);
    }
}
