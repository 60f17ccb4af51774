package dev.voxwend.solvers.auto;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.field.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each job to the first method that handles and suits it, and makes that when it is first picked. The choice never
 * depends on earlier queries or on a clock, so the same query always gets the same route.
 */
public final class MethodChooser implements Algorithm {
    private final Grid grid;
    private final Movement movement;
    private final Set<Feature> needs;
    private final List<SearchMethod> methods = new ArrayList<>();
    private final @Nullable RouteSearch[] made;
    private final boolean isAuto;
    private @Nullable RouteSearch chosen;
    private @Nullable Fields fields;

    public MethodChooser(List<SearchMethod> inOrder, Grid grid, Movement movement) {
        this.grid = grid;
        this.movement = movement;
        isAuto = inOrder.contains(SearchMethod.A_STAR_FROM_BOTH_ENDS);
        needs = whatMatters(grid, movement);
        for (SearchMethod method : inOrder) {
            if (method.handles().containsAll(needs) && method.suits(grid, movement)) {
                methods.add(method);
            }
        }
        made = new RouteSearch[methods.size()];
    }

    /** Leaves out the features that change no route: one spacing or one weight throughout only scales its cost. */
    private static Set<Feature> whatMatters(Grid grid, Movement movement) {
        Set<Feature> needs = Feature.neededBy(grid, movement);
        double spacing = movement.spacing(Axis.X);
        if (spacing == movement.spacing(Axis.Y) && spacing == movement.spacing(Axis.Z)) {
            needs.remove(Feature.SPACING);
        }
        if (grid.minWeight() == grid.maxWeight()) {
            needs.remove(Feature.WEIGHTS);
            needs.remove(Feature.MEAN_WEIGHTS);
        }
        // On a single level, 18 and 26 moves are the same eight.
        if (grid.bounds().sizeZ() == 1 && needs.remove(Feature.MOVES_18)) {
            needs.add(Feature.MOVES_26);
        }
        return needs;
    }

    @Override
    public void start(Job job) {
        int row = 0;
        while (!(methods.get(row).handles().containsAll(job.needs())
                && methods.get(row).suits(job))) {
            row++;
        }
        RouteSearch search = made[row] != null ? made[row] : methods.get(row).make(grid, movement);
        made[row] = search;
        chosen = search;
        search.start(job);
    }

    @Override
    public long advance(long budget) {
        return Objects.requireNonNull(chosen).advance(budget);
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        Objects.requireNonNull(chosen).trace(x, y, z, trail);
    }

    @Override
    public boolean allowsCoreMethods() {
        return isAuto;
    }

    @Override
    public Distances distances(List<Cell> sources, boolean towardSources) {
        fields = fields == null ? new Fields(grid, movement, needs) : fields;
        return fields.measure(sources, towardSources);
    }
}
