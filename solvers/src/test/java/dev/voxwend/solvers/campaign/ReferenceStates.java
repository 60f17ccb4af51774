package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;
import dev.voxwend.move.WeightRule;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The textbook search: Dijkstra's algorithm over every explicit state, with no estimate and nothing left out. */
final class ReferenceStates {
    /** A cell, and all that a route can remember there. What no rule asks for stays 0, or null. */
    record State(
            int cell, int keys, int broken, Cell heading, int turns, int underwater, int via, int time, int fuel) {}

    /** The best way to a state: the cheapest and, if they are wanted, of those the one with the fewest turns. */
    record Way(State state, double cost, int turns) {}

    private final Memories rules;
    private final World world;
    private final ReferenceMoves usual;
    private final MoveTable moves;
    private final Reference reference;
    private final Map<Integer, ReferenceMoves> byKeys = new HashMap<>();

    long movesTried;

    ReferenceStates(Memories rules, Reference reference) {
        this.rules = rules;
        this.reference = reference;
        world = rules.world;
        usual = reference.moves;
        moves = rules.breaks == 0
                ? usual.table(false)
                : new MoveTable(world.cells.length, new ReferenceExtras(new Miner(), usual.cells));
    }

    /** Returns the best way to every state, or nothing if that takes more than so many moves in all. */
    Optional<Collection<Way>> from(List<Cell> starts, long mostMoves) {
        Map<State, Way> settled = new HashMap<>();
        PriorityQueue<Way> queue = new PriorityQueue<>(Comparator.comparingDouble(Way::cost));
        starts.stream().filter(usual::canOccupy).forEach(start -> queue.add(new Way(start(start), 0, 0)));
        for (Way next = queue.poll(); next != null; next = queue.poll()) {
            if (movesTried > mostMoves) {
                return Optional.empty();
            }
            Way way = next;
            if (isBetter(way, settled.get(way.state))) {
                settled.put(way.state, way);
                forEachFrom(way.state, (state, cost) -> {
                    Way onward = new Way(state, way.cost + cost, way.turns + (turns(way.state, state.heading) ? 1 : 0));
                    if (isBetter(onward, settled.get(state))) {
                        queue.add(onward);
                    }
                });
            }
        }
        return Optional.of(settled.values());
    }

    private boolean isBetter(Way way, Way known) {
        return known == null
                || (rules.fewestTurns && way.turns < known.turns && Reference.isClose(way.cost, known.cost));
    }

    State start(Cell cell) {
        return new State(world.index(cell), keysAt(cell), 0, null, 0, 0, passing(0, cell), 0, rules.tank);
    }

    boolean mayEnd(State state) {
        return state.via == (1 << rules.via.size()) - 1 && state.time == 0;
    }

    /** Returns whether the body is inside a lock that it has no key for, which no rule says how to leave. */
    boolean isLockedIn(Cell cell) {
        return rules.keys && usual.canOccupy(cell) && !withLocksShut(0).canOccupy(cell);
    }

    void forEachFrom(State state, BiConsumer<State, Double> visitor) {
        for (int move = moves.first[state.cell]; move < moves.first[state.cell + 1]; move++) {
            if (moves.farEnds[move] != state.cell) {
                step(state, moves.farEnds[move], moves.costs[move], visitor);
            }
        }
        if (rules.period > 0) {
            step(state, state.cell, 0.75, visitor);
        }
    }

    /** Returns the states that a route must show, by their names. */
    Map<String, Long> shown(State state) {
        Map<String, Long> shown = new LinkedHashMap<>();
        shown.put("keys", (long) state.keys);
        shown.put("broken", (long) state.broken);
        shown.put("turns", (long) state.turns);
        shown.put("underwater", (long) state.underwater);
        shown.put("time", (long) state.time);
        shown.put("fuel", (long) state.fuel);
        long distinct = IntStream.range(0, rules.via.size())
                .filter(i -> (state.via >> i & 1) != 0)
                .mapToObj(rules.via::get)
                .distinct()
                .count();
        shown.put("via", rules.anyOrder ? distinct : Integer.bitCount(state.via));
        return shown;
    }

    private void step(State state, int end, double usualCost, BiConsumer<State, Double> visitor) {
        movesTried++;
        Cell from = world.cell(state.cell);
        Cell to = world.cell(end);
        boolean waits = from.equals(to);
        boolean acrossFace =
                Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()) + Math.abs(to.z() - from.z()) == 1;
        boolean touchesWall = !waits && !(usual.canOccupy(from) && usual.canOccupy(to));
        boolean breaks = !waits && !usual.canOccupy(to);
        double cost = usualCost;
        if (rules.keys && !waits && !breaks) {
            ReferenceMoves shut = withLocksShut(state.keys);
            cost = !shut.canOccupy(to)
                    ? ReferenceMoves.ILLEGAL
                    : touchesWall ? cost : Math.max(cost, shut.cost(from, to));
        }
        boolean mindsTurns = rules.turnCost > 0 || rules.maxTurns != Memories.NONE || rules.fewestTurns;
        Cell heading = !mindsTurns || waits ? state.heading : TurnsCheck.direction(from, to);
        int turn = turns(state, heading) ? 1 : 0;
        int chance = rules.period == 0 ? 7 : Memories.chance(to, state.time);
        State after = new State(
                end,
                state.keys | keysAt(to),
                state.broken + (breaks ? 1 : 0),
                heading,
                rules.maxTurns == Memories.NONE ? 0 : state.turns + turn,
                rules.breath != Memories.NONE && isUnderwater(reference, to) ? state.underwater + 1 : 0,
                passing(state.via, to),
                rules.period == 0 ? 0 : (state.time + 1) % rules.period,
                rules.tank == 0 || Memories.chance(to, 0) == 7 ? rules.tank : state.fuel - 1);
        boolean allowed = cost != ReferenceMoves.ILLEGAL
                && (acrossFace || !touchesWall)
                && after.broken <= rules.breaks
                && after.turns <= Math.max(0, rules.maxTurns)
                && after.underwater <= Math.max(0, rules.breath)
                && chance >= 2
                && (rules.tank == 0 || state.fuel > 0);
        if (allowed) {
            visitor.accept(
                    after, cost + (breaks ? rules.breakCost : 0) + turn * rules.turnCost + (chance == 2 ? 1.5 : 0));
        }
    }

    private static boolean turns(State before, Cell heading) {
        return before.heading != null && !before.heading.equals(heading);
    }

    static boolean isUnderwater(Reference reference, Cell cell) {
        ReferenceMoves usual = reference.moves;
        if (usual.walker != null) {
            return usual.walker.isHeadInWater(reference.world.index(cell));
        }
        return usual.cells.block(new Cell(
                        cell.x() + reference.bare.agentSize(Axis.X) - 1,
                        cell.y() + reference.bare.agentSize(Axis.Y) - 1,
                        cell.z() + reference.bare.agentSize(Axis.Z) - 1))
                .isWater;
    }

    private int passing(int passed, Cell cell) {
        int after = passed;
        for (int i = 0; i < rules.via.size(); i++) {
            boolean due = rules.anyOrder || after == (1 << i) - 1;
            after |= due && rules.via.get(i).equals(cell) ? 1 << i : 0;
        }
        return after;
    }

    private int keysAt(Cell low) {
        int keys = 0;
        for (int z = 0; rules.keys && z < rules.bare.agentSize(Axis.Z); z++) {
            for (int y = 0; y < rules.bare.agentSize(Axis.Y); y++) {
                for (int x = 0; x < rules.bare.agentSize(Axis.X); x++) {
                    int key = !world.contains(low.x() + x, low.y() + y, low.z() + z)
                            ? -1
                            : Memories.KEYS.indexOf(world.cells[world.index(low.x() + x, low.y() + y, low.z() + z)]);
                    keys |= key < 0 ? 0 : 1 << key;
                }
            }
        }
        return keys;
    }

    private ReferenceMoves withLocksShut(int keys) {
        return byKeys.computeIfAbsent(keys, unused -> {
            Legend legend = rules.bare.legend();
            for (int i = 0; i < Memories.LOCKS.length(); i++) {
                int lock = World.type(Memories.LOCKS.charAt(i));
                legend = (keys >> i & 1) == 0
                        ? legend.with(lock, Meaning.SOLID)
                                .withShape(lock, Shape.between(0, 16).withFloor(Shape.Floor.NONE))
                        : legend;
            }
            return new ReferenceMoves(world, rules.bare.withLegend(legend));
        });
    }

    /** A flyer that also goes into and out of walls, which weigh 1, across their faces. */
    private final class Miner implements ReferenceMover {
        private final ReferenceFlyer flyer = new ReferenceFlyer(usual.cells);

        @Override
        public boolean canOccupy(int index) {
            return flyer.canOccupy(index) || usual.cells.block(world.cell(index)).isBreakable;
        }

        @Override
        public void forEachFrom(int index, Visitor visitor) {
            if (flyer.canOccupy(index)) {
                flyer.forEachFrom(index, visitor);
            }
            Cell from = world.cell(index);
            for (Cell by : Request.cells(1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1)) {
                Cell to = new Cell(from.x() + by.x(), from.y() + by.y(), from.z() + by.z());
                int end = world.index(to);
                if (world.contains(to.x(), to.y(), to.z())
                        && canOccupy(end)
                        && !(flyer.canOccupy(index) && flyer.canOccupy(end))) {
                    ReferenceCells.Touched entered = usual.cells.new Touched();
                    if (flyer.canOccupy(end)) {
                        entered.add(to);
                    }
                    double weight = rules.bare.weightRule() == WeightRule.MEAN
                            ? (weight(index) + weight(end)) / 2
                            : weight(end);
                    visitor.visit(end, usual.cells.moveLength(from, to) * weight * entered.factor(), ANY_KIND);
                }
            }
        }

        private double weight(int index) {
            return flyer.canOccupy(index) ? world.weights[index] : 1;
        }
    }
}
