package dev.voxwend.search;

import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateMoves;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds each route to the state rules and the waypoints, and decides when a search must have states.
 *
 * <p>Most rules only forbid moves or make them dearer. A query is then searched without them first, by whatever fast
 * path or index there is. If that finds no route there is none, and if its route obeys the rules at no extra cost,
 * no route can be cheaper. Only otherwise is the search run again over cells and states.
 */
final class RuleKeeper {
    private final Moves usual;

    /** The movement's rules, or null if it has none that can make a difference. */
    private final @Nullable StateMoves ofMovement;

    private final boolean breaksWalls;
    private final boolean seldomBinds;

    /** The rules of the present query: the movement's, and its waypoints. Null if there are none. */
    private @Nullable StateMoves rules;

    /** The same, as an algorithm gets them. */
    private @Nullable StateMoves searched;

    private boolean searchesStates;

    /** Whether a search without states has given a route that the rules do not let pass as it is. */
    private boolean objected;

    RuleKeeper(Moves usual, Movement movement) {
        this.usual = usual;
        StateMoves all = movement.stateRules().isEmpty() ? null : StateMoves.on(usual);
        ofMovement = all == null || all.isEmpty() ? null : all;
        rules = ofMovement;
        searched = ofMovement;
        breaksWalls = movement.stateRules().breaks() > 0;
        seldomBinds = movement.stateRules().isAtMostBreath();
    }

    void begin(Query query) {
        rules = query.via().isEmpty()
                ? ofMovement
                : (ofMovement != null ? ofMovement : StateMoves.on(usual)).via(query.via(), query.isInAnyOrder());
        objected = false;
        // A stopped search has no time for a second pass, so its partial route must obey the rules from the first.
        boolean cannotWait = query.wantsPartialRoute() && !seldomBinds;
        // Legs that are searched one by one do not see the turns at their ends.
        boolean legsWontDo = query.wantsFewestTurns() && !query.via().isEmpty();
        searchesStates =
                rules != null && !query.isBackward() && !query.isField() && (breaksWalls || cannotWait || legsWontDo);
        searched = rules != null && query.wantsFewestTurns() ? rules.withHeading() : rules;
    }

    /** Returns whether the movement has no rule that could make a difference. */
    boolean isIdle() {
        return ofMovement == null;
    }

    boolean searchesStates() {
        return searchesStates;
    }

    StateMoves stateMoves() {
        return searched != null ? searched : StateMoves.on(usual);
    }

    /** Returns the moves of the present pass. */
    Moves moves() {
        return searchesStates && rules != null ? rules.moves() : usual;
    }

    /** Returns the moves that say where a route may end, which is inside a wall if it may break one. */
    Moves movesToGoals() {
        return ofMovement != null ? ofMovement.moves() : usual;
    }

    /** Returns what the present pass needs of an algorithm. */
    Set<Feature> needs(Query query) {
        if (!searchesStates) {
            return query.needs();
        }
        Set<Feature> needs = new HashSet<>(query.needs());
        needs.remove(Feature.WAYPOINTS);
        needs.add(Feature.STATE_RULES);
        return needs;
    }

    /**
     * Replays the rules along a route of the present pass, and returns it with its states if they let it pass.
     *
     * @throws IllegalStateException if a search that had the states has broken the rules
     */
    @Nullable
    Route admit(Route route, String solverName) {
        if (rules == null) {
            return route;
        }
        StateMoves.Replay replay = rules.replay(route.cells());
        if (searchesStates && !replay.mayEnd()) {
            throw disobeyed(route, replay, solverName);
        }
        // A search from the goal never has states, and so has not seen the short cuts through walls.
        objected = !searchesStates
                && (breaksWalls || !replay.mayEnd() || replay.states().extraCost() > 0);
        return objected ? null : route.with(replay.states());
    }

    /** Returns as much of a partial route as the rules allow, with its states. */
    Route admitPart(Route route, String solverName) {
        if (rules == null) {
            return route;
        }
        StateMoves.Replay replay = rules.replay(route.cells());
        if (replay.allowedCells() > route.steps()) {
            return route.with(replay.states());
        }
        if (searchesStates) {
            throw disobeyed(route, replay, solverName);
        }
        objected = true;
        return route.firstCells(replay.allowedCells(), usual).with(replay.states());
    }

    /** Returns a route with its states if the rules allow each of its moves in an edited world, and otherwise null. */
    @Nullable
    Route recheck(Trail trail, Moves edited, boolean anyAngle) {
        if (isIdle()) {
            return Route.along(trail, edited, anyAngle);
        }
        StateMoves now = StateMoves.on(edited);
        Route route = Route.along(trail, now.moves(), anyAngle);
        if (route == null) {
            return null;
        }
        StateMoves.Replay replay = now.replay(route.cells());
        return replay.allowedCells() > route.steps() ? route.with(replay.states()) : null;
    }

    /** Returns a whole route with its states if the moves and all the present query's rules allow it, and otherwise null. */
    @Nullable
    Route recheckWhole(Trail trail, Query query) {
        Route route = Route.along(trail, rules == null ? usual : rules.moves(), query.isAnyAngle());
        if (route == null || rules == null) {
            return route;
        }
        StateMoves.Replay replay = rules.replay(route.cells());
        return replay.mayEnd() ? route.with(replay.states()) : null;
    }

    /** Forgets an objection to a partial route that was asked for while the search went on. */
    void forgetObjection() {
        objected = false;
    }

    /** Turns to a search with states if the rules objected to the last route, and returns whether it did. */
    boolean turnToStates(Query query) {
        boolean turns = objected && !query.isBackward();
        searchesStates |= turns;
        objected = false;
        return turns;
    }

    private static IllegalStateException disobeyed(Route route, StateMoves.Replay replay, String solverName) {
        return new IllegalStateException("the route of the solver '" + solverName + "' breaks a state rule at "
                + route.cells().get(Math.min(replay.allowedCells(), route.steps()))
                + "; a rule of your own must give the same answer each time that it is asked");
    }
}
