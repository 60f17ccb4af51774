package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.search.SolverProvider;
import java.util.List;

/** The choice of solver. */
public final class SolverOption extends Options {
    private final Option<String> name = text("-s --solver", "NAME", "The solver; see 'voxwend list'. Default: auto.");

    /** Returns the solver that was chosen. */
    public SolverProvider provider(Context context) {
        return context.solver(name.or("auto"));
    }

    /** Returns the solvers of an option that lists several, or else the one that was chosen. */
    public List<SolverProvider> providers(Option<String> several, Context context) {
        name.excludes(several, "either one solver is used or several are compared");
        return several.isGiven() ? context.solvers(several.all()) : List.of(provider(context));
    }
}
