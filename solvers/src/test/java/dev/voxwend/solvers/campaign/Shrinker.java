package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Link;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import dev.voxwend.move.WeightRule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes a failing case smaller and plainer, for as long as it still fails. */
final class Shrinker {
    private final Predicate<Case> fails;
    private final long deadline;
    private Case best;

    private Shrinker(Case failing, Predicate<Case> fails, Duration time) {
        this.fails = fails;
        best = failing;
        deadline = System.nanoTime() + time.toNanos();
    }

    static Case shrink(Case failing, Predicate<Case> fails, Duration time) {
        Shrinker shrinker = new Shrinker(failing, fails, time);
        for (Case before = null; before != shrinker.best; ) {
            before = shrinker.best;
            shrinker.simplifyRequests();
            shrinker.simplifyRules();
            shrinker.simplifyWorld();
        }
        return shrinker.best;
    }

    private void simplifyRequests() {
        inRanges(
                () -> best.requests().size(),
                (from, to) ->
                        best.requests().size() == to - from ? null : best.with(without(best.requests(), from, to)));
        for (int i = 0; i < best.requests().size(); i++) {
            int at = i;
            Supplier<Request> request = () -> best.requests().get(at).copy();
            inRanges(
                    () -> request.get().starts.size(),
                    (from, to) -> with(at, request.get().from(without(request.get().starts, from, to))));
            inRanges(
                    () -> request.get().goals.size(),
                    (from, to) -> with(at, request.get().to(without(request.get().goals, from, to))));
            attempt(with(at, request.get().costShare(Double.POSITIVE_INFINITY)));
            attempt(with(at, request.get().maxExpanded(Long.MAX_VALUE)));
            inRanges(
                    () -> request.get().swaps.size() / 2,
                    (from, to) -> with(at, request.get().swaps(without(request.get().swaps, 2 * from, 2 * to))));
            attempt(with(at, request.get().noticedLate(false)));
            attempt(with(at, request.get().loading(Request.Loading.AT_ONCE)));
            attempt(with(at, request.get().slack(0)));
            attempt(with(at, request.get().shape(Request.Shape.CELLS, 0, 0, 0)));
            attempt(with(at, request.get().slice(0)));
            attempt(with(at, request.get().partial(false)));
            attempt(with(at, request.get().watched(false)));
        }
    }

    private void simplifyRules() {
        List<UnaryOperator<Movement>> plainer = new ArrayList<>(List.of(
                rules -> Movement.neighbours(rules.neighbourCount())
                        .withCorners(rules.corners())
                        .withSpacing(rules.spacing(Axis.X), rules.spacing(Axis.Y), rules.spacing(Axis.Z))
                        .withAgent(rules.agentSize(Axis.X), rules.agentSize(Axis.Y), rules.agentSize(Axis.Z)),
                rules -> rules.withAgent(1, 1, 1),
                rules -> rules.withSpacing(1, 1, 1),
                rules -> rules.withCorners(Corners.AVOID),
                rules -> rules.withWeightRule(WeightRule.ENTER),
                rules -> rules.withUnitCost(false),
                rules -> rules.withJump(0),
                rules -> rules.withFallCost(0),
                rules -> rules.withNeighbours(6)));
        for (Ability ability : Ability.values()) {
            plainer.add(rules -> rules.withAbility(ability, Movement.faces().can(ability)));
        }
        for (char letter = 'a'; letter <= 'z'; letter++) {
            int type = World.type(letter);
            plainer.add(rules -> rules.withLegend(without(rules.legend(), type)));
        }
        for (UnaryOperator<Movement> change : plainer) {
            Movement changed = change.apply(best.movement());
            attempt(changed.equals(best.movement()) ? null : best.with(changed));
        }
    }

    private void simplifyWorld() {
        attempt(edited(world -> world.lazy(0)));
        attempt(edited(world -> world.cropped(false)));
        inRanges(
                () -> best.world().links.size(),
                (from, to) -> edited(world -> world.links(without(world.links, from, to))));
        inRanges(
                () -> best.world().rules.size(),
                (from, to) -> edited(world -> world.rules(without(world.rules, from, to))));
        attempt(edited(world -> world.origin(0, 0, 0)));
        for (Axis axis : Axis.values()) {
            inRanges(() -> best.world().size(axis), (from, to) -> cropped(axis, from, to));
        }
        inRanges(() -> best.world().cells.length, (from, to) -> edited(world -> world.weight(from, to, 1)));
        inRanges(
                () -> best.world().cells.length,
                (from, to) -> edited(world -> Arrays.fill(world.cells, from, to, World.OPEN)));
    }

    /**
     * Tries a change on ever shorter ranges. Their lengths are powers of two, since a fault at the edge of a word or a
     * tile survives the loss of a whole one.
     */
    private void inRanges(Supplier<Integer> size, BiFunction<Integer, Integer, Case> change) {
        for (int length = 2 * Integer.highestOneBit(size.get()); length > 0; length /= 2) {
            for (int from = Math.floorDiv(size.get() - 1, length) * length; from >= 0 && hasTime(); from -= length) {
                attempt(change.apply(from, Math.min(from + length, size.get())));
            }
        }
    }

    /** Keeps a case if it fails. Null stands for a change that is impossible, or that changes nothing. */
    private void attempt(Case smaller) {
        if (smaller != null && hasTime() && fails.test(smaller)) {
            best = smaller;
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    private Case with(int at, Request changed) {
        if (changed.starts.isEmpty()
                || changed.goals.isEmpty()
                || CasePrinter.code(changed)
                        .equals(CasePrinter.code(best.requests().get(at)))) {
            return null;
        }
        List<Request> requests = new ArrayList<>(best.requests());
        requests.set(at, changed);
        return best.with(requests);
    }

    private Case edited(Consumer<World> edit) {
        World world = best.world().copy();
        edit.accept(world);
        return world.isLike(best.world()) ? null : best.with(world);
    }

    /** An endpoint in the slices that go moves to the next one that stays. */
    private Case cropped(Axis axis, int from, int to) {
        int left = best.world().size(axis) - (to - from);
        if (left == 0) {
            return null;
        }
        UnaryOperator<Cell> move = cell -> {
            int old = axis.pick(cell.x(), cell.y(), cell.z());
            int moved = Math.min(left - 1, old < from ? old : Math.max(from, old - (to - from)));
            return new Cell(
                    axis.pick(moved, cell.x(), cell.x()),
                    axis.pick(cell.y(), moved, cell.y()),
                    axis.pick(cell.z(), cell.z(), moved));
        };
        List<Link> links = best.world().links.stream()
                .map(link -> new Link(move.apply(link.from()), move.apply(link.to()), link.cost()))
                .toList();
        return best.with(best.world().without(axis, from, to - from).links(links))
                .with(best.requests().stream()
                        .map(request -> request.copy()
                                .from(request.starts.stream().map(move).toList())
                                .to(request.goals.stream().map(move).toList())
                                .swaps(request.swaps.stream().map(move).toList()))
                        .toList());
    }

    private static Legend without(Legend legend, int unwanted) {
        Legend rest = Legend.empty();
        for (int type = 1; type <= Grid.MAX_TYPE; type++) {
            Meaning meaning = legend.meaning(type).orElse(null);
            if (meaning != null && type != unwanted) {
                OptionalDouble cost = legend.cost(type);
                rest = cost.isPresent() ? rest.with(type, meaning, cost.getAsDouble()) : rest.with(type, meaning);
                Shape shape = legend.shape(type).orElseThrow();
                rest = rest.shape(type).orElseThrow().equals(shape) ? rest : rest.withShape(type, shape);
            }
        }
        return rest;
    }

    private static <T> List<T> without(List<T> list, int from, int to) {
        List<T> rest = new ArrayList<>(list);
        rest.subList(from, to).clear();
        return rest;
    }
}
