package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.space.BytePages;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Finds the fewest straight stretches between two cells whose shortest route is as short as if there were no walls, for a
 * mover that only steps to neighbours.
 *
 * <p>In open space nearly every cell between the ends lies on some shortest route, and keeping their costs fills the heap.
 * But here none is needed: a move is on such a route only if it lowers the estimate by its own cost. So each end casts rays
 * of those moves, round after round, and a cell keeps just the round that reached it, in a byte. The first ray to touch a
 * cell of the other end completes a route with the fewest stretches, usually while both ends hold only lines and planes.
 */
final class StraightStretches {
    /** So many steps of a ray count as one expanded cell toward limits and slices. */
    private static final int STEPS_PER_CELL = 16;

    private final Moves moves;
    private final double greatestCost;

    /** How much more than the estimate a route may cost, and so any one of its moves. */
    private final double slack;

    /** The directions of the steps that a shortest route can have. */
    private final int[] useful;

    /** By cell: its round, from 1, which is negated on the goal's side. It is 0 until a ray comes. */
    private final BytePages rounds = new BytePages();

    private final Tiles tiles;
    private final Side fromStart;
    private final Side fromGoal;
    private Side casting;
    private boolean isOver;
    private long uncountedSteps;

    /** The ends and the turns of the route in order, or none if there is no route. */
    private List<Cell> corners = List.of();

    StraightStretches(Box bounds, Moves moves, Cell start, Cell goal, double greatestCost) {
        this.moves = moves;
        this.greatestCost = greatestCost;
        int dx = goal.x() - start.x();
        int dy = goal.y() - start.y();
        int dz = goal.z() - start.z();
        slack = greatestCost - moves.estimate(dx, dy, dz);
        int[] directions = new int[Directions.BLOCK];
        int count = 0;
        for (int way = 0; way < Directions.BLOCK; way++) {
            // Steps cost the same in any order, as far as an estimate knows, so each can be taken for the first.
            double least = moves.estimate(Directions.dx(way), Directions.dy(way), Directions.dz(way))
                    + moves.estimate(dx - Directions.dx(way), dy - Directions.dy(way), dz - Directions.dz(way));
            if (way != Directions.CENTRE && least <= greatestCost) {
                directions[count++] = way;
            }
        }
        useful = Arrays.copyOf(directions, count);
        tiles = new Tiles(bounds, rounds::page);
        fromStart = new Side(1, start, goal);
        fromGoal = new Side(-1, goal, start);
        casting = fromStart;
        casting.beginRound();
    }

    /** After a detour the estimate no longer tells which moves are on a shortest route. */
    static boolean suits(Moves moves, Cell start, Cell goal, double greatestCost) {
        double straight = moves.estimate(goal.x() - start.x(), goal.y() - start.y(), goal.z() - start.z());
        return !start.equals(goal) && greatestCost - straight < moves.minCost() / 4;
    }

    /** Does at most so many cells' worth of work, and returns how many. */
    long advance(long budget) {
        long done = 0;
        while (done < budget && !isOver) {
            if (uncountedSteps >= STEPS_PER_CELL) {
                uncountedSteps -= STEPS_PER_CELL;
                done++;
                continue;
            }
            int node = casting.nextCaster();
            if (node >= 0) {
                castFrom(tiles.x(node), tiles.y(node), tiles.z(node));
                done++;
            } else {
                casting = fromStart.reached <= fromGoal.reached ? fromStart : fromGoal;
                isOver = casting.reached == 0 || casting.round == Byte.MAX_VALUE;
                casting.beginRound();
            }
        }
        return done;
    }

    boolean isOver() {
        return isOver;
    }

    /** It ends without one if there are too many turns to count, or if moves that each tie are too dear together. */
    boolean hasRoute() {
        return !corners.isEmpty();
    }

    void trace(Trail trail) {
        Cell at = fromGoal.end;
        trail.add(at.x(), at.y(), at.z());
        for (int i = corners.size() - 2; i >= 0; i--) {
            Cell step = stepBetween(at, corners.get(i));
            trail.addSteps(step.x(), step.y(), step.z(), stepsBetween(at, corners.get(i)));
            at = corners.get(i);
        }
    }

    private void castFrom(int firstX, int firstY, int firstZ) {
        Side side = casting;
        for (int i = 0; i < useful.length && !isOver; i++) {
            int dx = side.sign * Directions.dx(useful[i]);
            int dy = side.sign * Directions.dy(useful[i]);
            int dz = side.sign * Directions.dz(useful[i]);
            for (int x = firstX + dx, y = firstY + dy, z = firstZ + dz; ; x += dx, y += dy, z += dz) {
                uncountedSteps++;
                int node = tiles.node(x, y, z);
                int round = side.sign * rounds.get(node);
                // A cell of an earlier round casts the rest of this ray itself.
                if ((round > 0 && round < side.round) || !side.mayStep(x - dx, y - dy, z - dz, x, y, z)) {
                    break;
                }
                if (round < 0) {
                    join(new Cell(firstX, firstY, firstZ), new Cell(x, y, z));
                    break;
                }
                if (round == 0) {
                    side.mark(node);
                }
            }
        }
    }

    private void join(Cell caster, Cell touched) {
        List<Cell> route = fromStart.cornersBackFrom(casting == fromStart ? caster : touched);
        Collections.reverse(route);
        route.addAll(fromGoal.cornersBackFrom(casting == fromStart ? touched : caster));
        corners = costOf(route) <= greatestCost ? route : List.of();
        isOver = true;
    }

    private double costOf(List<Cell> route) {
        double cost = 0;
        Cell at = route.get(0);
        for (Cell corner : route) {
            while (!at.equals(corner)) {
                Cell step = stepBetween(at, corner);
                Cell next = new Cell(at.x() + step.x(), at.y() + step.y(), at.z() + step.z());
                cost += moves.cost(at.x(), at.y(), at.z(), next.x(), next.y(), next.z());
                at = next;
            }
        }
        return cost;
    }

    private static Cell stepBetween(Cell from, Cell to) {
        return new Cell(
                Integer.signum(to.x() - from.x()),
                Integer.signum(to.y() - from.y()),
                Integer.signum(to.z() - from.z()));
    }

    private static int stepsBetween(Cell from, Cell to) {
        return Math.max(
                Math.abs(to.x() - from.x()), Math.max(Math.abs(to.y() - from.y()), Math.abs(to.z() - from.z())));
    }

    /** The cells that one end has reached. Those of a round are listed only by their tiles, since they can be millions. */
    private final class Side {
        final int sign;
        final Cell end;
        private final Cell otherEnd;

        /** The latest round, and how many cells it has reached. */
        int round = 1;

        long reached;
        private BitSet reachedTiles = new BitSet();
        private BitSet castingTiles = new BitSet();

        /** The last node that cast. The newest tiles go first, since a ray's far end is likeliest to meet the other side. */
        private int cursor;

        Side(int sign, Cell end, Cell otherEnd) {
            this.sign = sign;
            this.end = end;
            this.otherEnd = otherEnd;
            mark(tiles.node(end));
        }

        void mark(int node) {
            rounds.set(node, sign * round);
            reachedTiles.set(Tiles.tile(node));
            reached++;
        }

        void beginRound() {
            castingTiles = reachedTiles;
            reachedTiles = new BitSet();
            cursor = Tiles.firstNode(castingTiles.length());
            reached = 0;
            round++;
        }

        /** Returns another cell of the round before, or -1. */
        int nextCaster() {
            do {
                if (Tiles.offset(cursor) == 0) {
                    cursor = Tiles.firstNode(castingTiles.previousSetBit(Tiles.tile(cursor) - 1) + 1);
                }
                cursor--;
            } while (cursor >= 0 && rounds.get(cursor) != sign * (round - 1));
            return cursor;
        }

        /** Returns whether a shortest route can join a cell of this side to a neighbour that is further from its end. */
        boolean mayStep(int x, int y, int z, int farX, int farY, int farZ) {
            double allowed = estimateFrom(x, y, z) - estimateFrom(farX, farY, farZ) + slack;
            return sign > 0
                    ? moves.cost(x, y, z, farX, farY, farZ) <= allowed
                    : moves.canOccupy(farX, farY, farZ) && moves.cost(farX, farY, farZ, x, y, z) <= allowed;
        }

        private double estimateFrom(int x, int y, int z) {
            return moves.estimate(sign * (otherEnd.x() - x), sign * (otherEnd.y() - y), sign * (otherEnd.z() - z));
        }

        List<Cell> cornersBackFrom(Cell last) {
            List<Cell> found = new ArrayList<>(List.of(last));
            for (Cell at = last; !at.equals(end); found.add(at)) {
                at = casterOf(at);
            }
            return found;
        }

        /** Follows each ray that can have come to a cell backward, through cells of its round, to one of an earlier. */
        private Cell casterOf(Cell cell) {
            int own = sign * rounds.get(tiles.node(cell));
            for (int way : useful) {
                int dx = sign * Directions.dx(way);
                int dy = sign * Directions.dy(way);
                int dz = sign * Directions.dz(way);
                for (int x = cell.x() - dx, y = cell.y() - dy, z = cell.z() - dz; ; x -= dx, y -= dy, z -= dz) {
                    int its = sign * rounds.get(tiles.node(x, y, z));
                    if (its <= 0 || its > own || !mayStep(x, y, z, x + dx, y + dy, z + dz)) {
                        break;
                    }
                    if (its < own) {
                        return new Cell(x, y, z);
                    }
                }
            }
            throw new IllegalStateException("no ray leads to " + cell);
        }
    }
}
