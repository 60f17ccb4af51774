package dev.voxwend.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.math.CompensatedSum;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds a trail to a plain list of cells, and the check of all its steps at once to the check move by move. */
class TrailTest {
    private static final int[] WIDTHS = {1, 2, 63, 64, 65, 128};
    private static final List<Cell> FACES = List.of(
            new Cell(1, 0, 0),
            new Cell(-1, 0, 0),
            new Cell(0, 1, 0),
            new Cell(0, -1, 0),
            new Cell(0, 0, 1),
            new Cell(0, 0, -1));

    private final Random random = new Random(29);

    @Test
    void aTrailKeepsStepsLeapsAndWaitsThroughReversals() {
        Trail trail = new Trail();
        for (int round = 0; round < 500; round++) {
            trail.clear();
            List<Cell> added = new ArrayList<>(List.of(new Cell(random.nextInt(), -5, 7)));
            trail.add(added.get(0).x(), -5, 7);
            for (int left = random.nextInt(30); left > 0; left--) {
                int reach = random.nextInt(8) == 0 ? 4 : 1;
                Cell step = new Cell(change(reach), change(reach), change(reach));
                int count = random.nextInt(10) == 0 ? 200 : random.nextInt(3);
                trail.addSteps(step.x(), step.y(), step.z(), count);
                for (int i = 0; i < count; i++) {
                    added.add(after(added.get(added.size() - 1), step));
                }
                byte[] faces = new byte[5];
                int taken = random.nextInt(faces.length);
                for (int i = 0; i < taken; i++) {
                    faces[i] = (byte) random.nextInt(FACES.size());
                    added.add(after(added.get(added.size() - 1), FACES.get(faces[i])));
                }
                trail.addFaceSteps(faces, taken);
                if (random.nextInt(6) == 0) {
                    trail.reverse();
                    Collections.reverse(added);
                }
            }
            Collections.reverse(added);
            assertThat(trail.cells().coordinates()).isEqualTo(coordinatesOf(added));
            assertThat(List.of(trail.cells().start, trail.cells().end))
                    .containsExactly(added.get(0), added.get(added.size() - 1));
        }
    }

    @Test
    void aLongLineOfFacesEndsWhereItShould() {
        byte[] faces = new byte[300_000];
        for (byte face = 0; face < FACES.size(); face++) {
            Arrays.fill(faces, face);
            Trail trail = new Trail();
            trail.add(0, 0, 0);
            trail.addFaceSteps(faces, faces.length);
            Cell step = FACES.get(face);
            assertThat(trail.cells().start)
                    .isEqualTo(new Cell(faces.length * step.x(), faces.length * step.y(), faces.length * step.z()));
        }
    }

    @Test
    void aBadFaceAddsNoCell() {
        Trail trail = new Trail();
        trail.add(0, 0, 0);
        assertThatThrownBy(() -> trail.addFaceSteps(new byte[] {0, 9}, 2))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(trail.forward()).containsExactly(0, 0, 0);
    }

    @Test
    void stepsNeedACellBeforeThemAndACountThatIsNotNegative() {
        Trail trail = new Trail();
        assertThatIllegalStateException().isThrownBy(() -> trail.addSteps(1, 0, 0, 1));
        trail.add(0, 0, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> trail.addSteps(1, 0, 0, -1));
    }

    @Test
    void aRouteIsRefusedOrPricedJustAsItsMovesAre() {
        int refused = 0;
        int checkedAtOnce = 0;
        for (int round = 0; round < 10_000; round++) {
            Grid grid = randomGrid();
            double side = random.nextBoolean() ? 1 : 0.1 + random.nextDouble();
            Moves moves = Moves.on(
                    grid,
                    Movement.neighbours(new int[] {6, 18, 26, 26}[random.nextInt(4)])
                            .withCorners(Corners.values()[random.nextInt(Corners.values().length)])
                            .withSpacing(side, side, side));
            List<Cell> cells = walkWithAtMostOneWildStep(grid.bounds(), moves);
            double expected = costMoveByMove(cells, moves);
            Route route = Route.along(Trail.of(cells), moves, false);
            assertThat(route == null ? Double.POSITIVE_INFINITY : route.cost()).isEqualTo(expected);
            refused += route == null ? 1 : 0;
            checkedAtOnce += Double.isNaN(Trail.of(cells).cells().plainCost(moves)) ? 0 : 1;
        }
        assertThat(refused).isGreaterThan(500);
        assertThat(checkedAtOnce).isGreaterThan(500);
    }

    private Grid randomGrid() {
        Cell min = new Cell(change(100), change(100), change(100));
        Cell size = new Cell(WIDTHS[random.nextInt(WIDTHS.length)] - 1, random.nextInt(4), random.nextInt(4));
        GridBuilder cells = Grid.builder(Box.between(min, after(min, size)));
        for (int left = random.nextInt(8); left > 0; left--) {
            Cell wall = nearAnEnd(cells.bounds());
            cells.block(wall.x(), wall.y(), wall.z());
        }
        return cells.build();
    }

    private Cell nearAnEnd(Box bounds) {
        int inset = random.nextInt(Math.min(3, bounds.sizeX()));
        return new Cell(
                random.nextBoolean() ? bounds.min().x() + inset : bounds.max().x() - inset,
                bounds.min().y() + random.nextInt(bounds.sizeY()),
                bounds.min().z() + random.nextInt(bounds.sizeZ()));
    }

    private List<Cell> walkWithAtMostOneWildStep(Box bounds, Moves moves) {
        List<Cell> cells = new ArrayList<>(List.of(nearAnEnd(bounds)));
        int wildFrom = random.nextInt(50);
        // A step between open cells is wild only by its corners or its kind, which chance alone would seldom try.
        boolean endsInTheOpen = random.nextInt(4) > 0;
        for (int step = 0; step < 40; step++) {
            Cell last = cells.get(cells.size() - 1);
            Cell next = after(last, new Cell(change(1), change(1), change(1)));
            if (cost(last, next, moves) < Double.POSITIVE_INFINITY) {
                cells.add(next);
            } else if (step >= wildFrom
                    && !next.equals(last)
                    && endsInTheOpen == moves.canOccupy(next.x(), next.y(), next.z())) {
                cells.add(next);
                wildFrom = Integer.MAX_VALUE;
            }
        }
        return cells;
    }

    private static double costMoveByMove(List<Cell> cells, Moves moves) {
        CompensatedSum sum = new CompensatedSum();
        Cell first = cells.get(0);
        boolean legal = moves.canOccupy(first.x(), first.y(), first.z());
        for (int i = 1; legal && i < cells.size(); i++) {
            double cost = cost(cells.get(i - 1), cells.get(i), moves);
            legal = cost < Double.POSITIVE_INFINITY;
            sum.add(cost);
        }
        return legal ? sum.total() : Double.POSITIVE_INFINITY;
    }

    private static double cost(Cell from, Cell to, Moves moves) {
        return moves.cost(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    private static int[] coordinatesOf(List<Cell> cells) {
        int[] at = new int[3 * cells.size()];
        for (int i = 0; i < cells.size(); i++) {
            at[3 * i] = cells.get(i).x();
            at[3 * i + 1] = cells.get(i).y();
            at[3 * i + 2] = cells.get(i).z();
        }
        return at;
    }

    private static Cell after(Cell cell, Cell step) {
        return new Cell(cell.x() + step.x(), cell.y() + step.y(), cell.z() + step.z());
    }

    private int change(int reach) {
        return random.nextInt(2 * reach + 1) - reach;
    }
}
