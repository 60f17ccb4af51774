package dev.voxwend.search;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateRules;
import dev.voxwend.move.WeightRule;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Something that a solver may support beyond the judges' problem, which is six unit moves from one start to one goal in
 * a built grid. A solver is never given a feature that it did not declare. Later releases may add constants, so this
 * is not an enum.
 */
public final class Feature {
    private static final Set<Feature> OF_MOVES = new LinkedHashSet<>();
    private static final Set<Feature> OF_STATES = new LinkedHashSet<>();

    /** Moves across faces and edges. */
    public static final Feature MOVES_18 = ofMoves("18 moves");

    /** Moves across faces, edges and corners. */
    public static final Feature MOVES_26 = ofMoves("26 moves");

    /** Diagonal moves under {@link Corners#CUT}. */
    public static final Feature CUT_CORNERS = ofMoves("cut corners");

    /** Edge lengths other than 1. */
    public static final Feature SPACING = ofMoves("spacing");

    /** Weights other than 1. */
    public static final Feature WEIGHTS = ofMoves("weights");

    /** Agents of more than one cell. */
    public static final Feature LARGE_AGENTS = ofMoves("large agents");

    /** Movement under gravity. */
    public static final Feature WALKING = ofMoves("walking");

    /**
     * Weights under {@link WeightRule#MEAN}.
     *
     * @since 1.1
     */
    public static final Feature MEAN_WEIGHTS = ofMoves("mean weights");

    /**
     * {@linkplain Movement#withLinks Links} between cells.
     *
     * @since 1.1
     */
    public static final Feature LINKS = ofMoves("links");

    /**
     * The user's own {@linkplain Movement#withRule rules}.
     *
     * @since 1.1
     */
    public static final Feature MOVE_RULES = ofMoves("move rules");

    /**
     * Types of cell, to which a {@linkplain Movement#withLegend legend} gives meanings and costs.
     *
     * @since 1.1
     */
    public static final Feature LEGENDS = ofMoves("legends");

    /**
     * A walker that {@linkplain Movement#withJump jumps} gaps.
     *
     * @since 1.1
     */
    public static final Feature JUMPS = ofMoves("jumps");

    /**
     * A walker that {@linkplain Movement#withFallCost pays for falls}.
     *
     * @since 1.1
     */
    public static final Feature FALL_COSTS = ofMoves("fall costs");

    /** Diagonal moves under {@link Corners#GRAZE}. */
    public static final Feature GRAZED_CORNERS = ofMoves("grazed corners");

    /** Moves that all have {@linkplain Movement#withUnitCost length 1}, where they would otherwise differ. */
    public static final Feature UNIT_COST = ofMoves("unit cost");

    /**
     * The user's own {@linkplain Movement#withStateRule state rules}. A job whose {@link Job#needs} hold this must be
     * searched over the cells and states of {@link Job#stateMoves}, whichever rules it is that call for them.
     */
    public static final Feature STATE_RULES = ofStates("state rules");

    /** {@linkplain Movement#withKey Keys and locks}. */
    public static final Feature KEYS = ofStates("keys");

    /** An agent that {@linkplain Movement#withBreaks breaks walls}. */
    public static final Feature BROKEN_WALLS = ofStates("broken walls");

    /** A {@linkplain Movement#withTurnCost cost for each turn}. */
    public static final Feature TURN_COSTS = ofStates("turn costs");

    /** A {@linkplain Movement#withMaxTurns limit on turns}. */
    public static final Feature TURN_LIMITS = ofStates("a limit on turns");

    /** A swimmer that must {@linkplain Movement#withBreath breathe}. */
    public static final Feature BREATH = ofStates("breath");

    /** {@linkplain Query#withVia Waypoints}. Declaring this is all that it takes: each leg comes as an ordinary job. */
    public static final Feature WAYPOINTS = new Feature("waypoints");

    /** Grids that may change between queries and are too large for any state per cell. */
    public static final Feature LAZY_WORLDS = new Feature("lazy worlds");

    /** More than one start or goal. */
    public static final Feature MANY_ENDPOINTS = new Feature("several starts or goals");

    /** Limits on work and time, cancellation and slices: {@link Algorithm#advance} keeps to its budget. */
    public static final Feature LIMITS = new Feature("limits");

    /**
     * Routes to the cell nearest the goal: the algorithm reports every cell to {@link Job#expanded} once its cost is
     * final, can trace any of them, and copes with goals that are blocked.
     */
    public static final Feature PARTIAL_ROUTES = new Feature("partial routes");

    /** Distances to every cell at once, through {@link Algorithm#distances}. */
    public static final Feature DISTANCE_FIELDS = new Feature("distance fields");

    /**
     * Goals that are regions, and {@linkplain Query#fieldFrom fields as queries}: the algorithm takes its moves from
     * {@link Job#moves} and its goal from {@link Job#target}, and reports every cell as for {@link #PARTIAL_ROUTES}.
     *
     * @since 1.1
     */
    public static final Feature GOAL_REGIONS = new Feature("goal regions");

    /**
     * Routes with the {@linkplain Query#withFewestTurns fewest turns}, which {@link Job#needs} then holds.
     *
     * @since 1.1
     */
    public static final Feature FEWEST_TURNS = new Feature("fewest turns");

    /**
     * {@linkplain Query#withAnyAngle Any-angle} routes: {@link Job#moves} are then those of {@link Moves#anyAngle}, and the
     * algorithm traces only the corners. One that is exact says so by {@link Job#promiseShortest}.
     *
     * @since 1.1
     */
    public static final Feature ANY_ANGLE = new Feature("any-angle routes");

    private final String description;

    private Feature(String description) {
        this.description = description;
    }

    private static Feature ofMoves(String description) {
        Feature feature = new Feature(description);
        OF_MOVES.add(feature);
        return feature;
    }

    /**
     * Returns the features that an algorithm has by knowing of moves only what {@link Moves} tells it, in this release
     * and in later ones.
     *
     * @since 1.1
     */
    public static Set<Feature> handledByMoves() {
        return Collections.unmodifiableSet(OF_MOVES);
    }

    private static Feature ofStates(String description) {
        Feature feature = new Feature(description);
        OF_STATES.add(feature);
        return feature;
    }

    /** Returns the features that an algorithm has by searching {@link Job#stateMoves} when a job needs states. */
    public static Set<Feature> handledByStateMoves() {
        return Collections.unmodifiableSet(OF_STATES);
    }

    /** Returns the features that any search of this grid under this movement needs. */
    public static Set<Feature> neededBy(Grid grid, Movement movement) {
        Set<Feature> needed = new LinkedHashSet<>();
        int neighbours = movement.neighbourCount();
        MOVES_18.addIf(neighbours == 18, needed);
        MOVES_26.addIf(neighbours == 26, needed);
        CUT_CORNERS.addIf(neighbours > 6 && movement.corners() == Corners.CUT, needed);
        SPACING.addIf(movement.hasSpacing(), needed);
        WEIGHTS.addIf(grid.isWeighted(), needed);
        LARGE_AGENTS.addIf(movement.hasLargeAgent(), needed);
        WALKING.addIf(movement.up().isPresent(), needed);
        MEAN_WEIGHTS.addIf(grid.isWeighted() && movement.weightRule() == WeightRule.MEAN, needed);
        LINKS.addIf(!movement.links().isEmpty(), needed);
        MOVE_RULES.addIf(!movement.rules().isEmpty(), needed);
        LEGENDS.addIf(grid.hasTypes() && !movement.legend().isEmpty(), needed);
        JUMPS.addIf(movement.up().isPresent() && movement.jump() > 0, needed);
        FALL_COSTS.addIf(movement.up().isPresent() && movement.fallCost() > 0, needed);
        boolean lengthsDiffer =
                neighbours > 6 || movement.hasSpacing() || movement.up().isPresent();
        GRAZED_CORNERS.addIf(neighbours > 6 && movement.corners() == Corners.GRAZE, needed);
        UNIT_COST.addIf(lengthsDiffer && movement.hasUnitCost(), needed);
        StateRules rules = movement.stateRules();
        STATE_RULES.addIf(!rules.own().isEmpty(), needed);
        KEYS.addIf(grid.hasTypes() && !rules.keyByLock().isEmpty(), needed);
        BROKEN_WALLS.addIf(rules.breaks() > 0, needed);
        TURN_COSTS.addIf(rules.turnCost() > 0, needed);
        TURN_LIMITS.addIf(rules.maxTurns().isPresent(), needed);
        BREATH.addIf(rules.breath().isPresent() && movement.swims() && needed.contains(LEGENDS), needed);
        LAZY_WORLDS.addIf(grid.isLazy(), needed);
        return needed;
    }

    /** Returns the features that this query needs on any grid. */
    public static Set<Feature> neededBy(Query query) {
        Set<Feature> needed = new LinkedHashSet<>();
        MANY_ENDPOINTS.addIf(query.starts().size() > 1 || query.goals().size() > 1, needed);
        LIMITS.addIf(query.hasWorkLimit(), needed);
        PARTIAL_ROUTES.addIf(query.wantsPartialRoute(), needed);
        GOAL_REGIONS.addIf(query.goals().isEmpty() || query.isBackward(), needed);
        FEWEST_TURNS.addIf(query.wantsFewestTurns(), needed);
        WAYPOINTS.addIf(!query.via().isEmpty(), needed);
        ANY_ANGLE.addIf(query.isAnyAngle(), needed);
        return needed;
    }

    private void addIf(boolean condition, Set<Feature> features) {
        if (condition) {
            features.add(this);
        }
    }

    /** Returns a few words that follow "supports" in a sentence. */
    @Override
    public String toString() {
        return description;
    }
}
