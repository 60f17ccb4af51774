package dev.voxwend.solvers.campaign;

import java.util.List;
import java.util.Set;

/** The checks that play a part of their own on a case. They stand among the methods, to be chosen and reported like them. */
final class Audits {
    private static final Method LIVE = named("live");
    private static final Method EDITS = named("live-edits");
    private static final Method THREADS = named("live-threads");
    private static final Method REPAIR = named("repair");
    private static final Method BREATH = named("states-fields");

    static final List<Method> METHODS = List.of(LIVE, EDITS, THREADS, REPAIR, BREATH);

    /** A landscape takes as long as a whole round of the other methods, so only one case in so many gets one. */
    static int casesPerLandscape = 2;

    private Audits() {}

    /** Returns how many answers one of the {@link #METHODS} checked, which is 0 if the case does not suit it. */
    static int run(Method method, Reference made, List<Request> requests) {
        if (method == BREATH) {
            return BreathAudit.suits(made) ? new BreathAudit(made, requests.get(0)).run() : 0;
        }
        if (method == REPAIR) {
            return RepairAudit.suits(made) ? new RepairAudit(made, requests.get(0)).run() : 0;
        }
        if (!LiveLand.suits(made) || LiveLand.diceOf(made).below(casesPerLandscape) != 0) {
            return 0;
        }
        if (method == EDITS) {
            return new EditAudit(made).run();
        }
        return method == LIVE ? new LiveAudit(made).run() : new ThreadsAudit(made).run();
    }

    private static Method named(String name) {
        return new Method(name, Set.of(), Method.Shows.RESULTS, (grid, movement) -> null);
    }
}
