package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StateRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Queries that are answered together, so that those with one start or one goal can share a search. Each gets the cost and
 * the status that it would get alone; of several equally short routes it may get another. Instances are immutable.
 *
 * <pre>{@code
 * List<Result> results = Batch.among(landmarks, solver.movement()).solve(solver);
 * }</pre>
 *
 * <p>A query shares nothing if it has a limit, slack, a shape or several ends, or if the world is lazy or routes have a memory.
 *
 * @since 2.0
 */
public final class Batch {
    /** The queries among this many landmarks, there and back, still fit in a list. */
    private static final int MOST_LANDMARKS = 40_000;

    private final List<Query> queries;

    private Batch(List<Query> queries) {
        this.queries = queries;
    }

    /** Takes any queries. */
    public static Batch of(List<Query> queries) {
        return new Batch(List.copyOf(queries));
    }

    /**
     * Asks for the route from each landmark to each later one, in that order. If some moves are one-way, as a walker's drops,
     * a link without its reverse and a rule's moves may be, each query is followed by the one back.
     *
     * @throws IllegalArgumentException if there are over 40,000
     */
    public static Batch among(List<Cell> landmarks, Movement movement) {
        checkArgument(
                landmarks.size() <= MOST_LANDMARKS, "at most %s landmarks, not %s", MOST_LANDMARKS, landmarks.size());
        return new Batch(new LandmarkQueries(List.copyOf(landmarks), hasOneWayMoves(movement)));
    }

    private static boolean hasOneWayMoves(Movement movement) {
        Set<Link> links = new HashSet<>(movement.links());
        for (Link link : links) {
            if (!links.contains(new Link(link.to(), link.from(), link.cost()))) {
                return true;
            }
        }
        return movement.up().isPresent() || !movement.rules().isEmpty() || remembersOneWay(movement.stateRules());
    }

    /** A key may lie before its lock in only one direction. Broken walls, turns and breath are the same in both. */
    private static boolean remembersOneWay(StateRules rules) {
        return !rules.keyByLock().isEmpty() || !rules.own().isEmpty();
    }

    /** Returns the queries. */
    public List<Query> queries() {
        return queries;
    }

    /**
     * Returns the indexes of the queries, in groups that share a start or a goal, ordered by their first. Groups have no work
     * in common, so each may go to another thread's solver as a batch of its own.
     */
    public List<List<Integer>> groups() {
        Map<Cell, End> starts = new HashMap<>();
        Map<Cell, End> goals = new HashMap<>();
        End[] ends = new End[2 * queries.size()];
        for (int i = 0; i < queries.size(); i++) {
            Query query = queries.get(i);
            boolean shares = SharedSearch.suits(query);
            ends[2 * i] = shares ? End.counted(starts, query.starts().get(0)) : new End();
            ends[2 * i + 1] = shares ? End.counted(goals, query.goals().get(0)) : ends[2 * i];
        }
        List<List<Integer>> groups = new ArrayList<>();
        for (int i = 0; i < queries.size(); i++) {
            End busier = ends[2 * i].queries >= ends[2 * i + 1].queries ? ends[2 * i] : ends[2 * i + 1];
            if (busier.group.isEmpty()) {
                groups.add(busier.group);
            }
            busier.group.add(i);
        }
        return groups;
    }

    /**
     * Returns the result of each query, in their order. The work of a shared search counts toward the {@link Result#expanded}
     * of the first query that it answers, as one for each open cell.
     */
    public List<Result> solve(Solver solver) {
        if (SharedSearch.isOneGroup(queries)) {
            return List.copyOf(SharedSearch.solve(queries, solver));
        }
        Result[] results = new Result[queries.size()];
        for (List<Integer> group : groups()) {
            List<Query> alike = new ArrayList<>(group.size());
            for (int index : group) {
                alike.add(queries.get(index));
            }
            List<Result> answers = SharedSearch.solve(alike, solver);
            for (int i = 0; i < answers.size(); i++) {
                results[group.get(i)] = answers.get(i);
            }
        }
        return List.copyOf(Arrays.asList(results));
    }

    /** A start or a goal: how many queries have it, and those that share a search from it. */
    private static final class End {
        final List<Integer> group = new ArrayList<>(0);
        int queries;

        static End counted(Map<Cell, End> known, Cell cell) {
            End end = known.computeIfAbsent(cell, unused -> new End());
            end.queries++;
            return end;
        }
    }
}
