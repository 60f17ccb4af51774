package dev.voxwend.formats.hdu2102;

import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.CaseCount;
import dev.voxwend.formats.contest.ContestJudge;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.HeldFeatures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The limits of the statement, and cases in which the portals and the time limit matter. */
final class Hdu2102Judge extends ContestJudge {
    static final int MAX_SIDE = 10;

    private static final Cell START = new Cell(0, 0, 0);
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    Hdu2102Judge() {
        super(Box.sized(MAX_SIDE, MAX_SIDE, Hdu2102Format.LEVELS));
    }

    /**
     * Turns some walls into portals, and sets the time limit T. Of any four seeds in a row, one gives ample time. The other
     * three put T one under the length of the route, at it, and one over. They need a route, so a princess who cannot be
     * reached is moved to the farthest cell that can.
     */
    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        Cell princess = goal.equals(START) ? start : goal;
        if (!HeldFeatures.isPlain(grid) || grid.bounds().sizeZ() > Hdu2102Format.LEVELS || princess.equals(START)) {
            return Optional.empty();
        }
        Box size = Box.sized(grid.bounds().sizeX(), grid.bounds().sizeY(), Hdu2102Format.LEVELS);
        GridBuilder cells = Grid.builder(size);
        for (Cell cell : cellsOf(size)) {
            // A grid of one level gets a second with walls and floors swapped, so that every portal has a floor to land
            // on.
            boolean open = grid.bounds().contains(cell) ? grid.isOpen(cell) : !grid.isOpen(facing(cell));
            if (!open && !cell.equals(START) && !cell.equals(princess)) {
                cells.block(cell.x(), cell.y(), cell.z());
            }
        }
        Grid maze = cells.build();
        return Optional.of(timed(maze, choosePortals(maze, seed), princess, Math.floorMod(seed, 4)));
    }

    /**
     * One seed in five picks the portals among the walls at random. The other seeds pick whole kinds of wall: by its level,
     * and by whether it faces a floor. That does not depend on where a wall is, so the portals survive when shrinking takes
     * out rows and columns.
     */
    private static Portals choosePortals(Grid grid, long seed) {
        Random random = new Random(seed);
        int kindsChosen = random.nextInt();
        Set<Cell> portals = new HashSet<>();
        for (Cell cell : cellsOf(grid.bounds())) {
            int kind = cell.z() + (grid.isOpen(facing(cell)) ? 2 : 0);
            if (!grid.isOpen(cell) && (seed % 5 == 0 ? random.nextInt(3) == 0 : (kindsChosen >> kind & 1) == 1)) {
                portals.add(cell);
            }
        }
        return new Portals(portals);
    }

    private static List<Cell> cellsOf(Box size) {
        int area = size.sizeX() * size.sizeY();
        return IntStream.range(0, area * size.sizeZ())
                .mapToObj(i -> new Cell(i % size.sizeX(), i % area / size.sizeX(), i / area))
                .toList();
    }

    private static Cell facing(Cell cell) {
        return new Cell(cell.x(), cell.y(), 1 - cell.z());
    }

    private static Problem timed(Grid grid, Portals portals, Cell princess, int variant) {
        Map<Cell, Integer> steps = new HashMap<>(Map.of(START, 0));
        List<Cell> reached = new ArrayList<>(List.of(START));
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            for (int[] step : STEPS) {
                Cell entered = new Cell(from.x() + step[0], from.y() + step[1], from.z());
                Cell to = portals.cells().contains(entered) ? facing(entered) : entered;
                if (grid.isOpen(to) && steps.putIfAbsent(to, steps.getOrDefault(from, 0) + 1) == null) {
                    reached.add(to);
                }
            }
        }
        if (variant == 0 || reached.size() == 1) {
            return portals.problem(grid, START, princess, grid.bounds().cellCount());
        }
        Cell goal = steps.containsKey(princess) ? princess : reached.get(reached.size() - 1);
        return portals.problem(grid, START, goal, Math.max(1, steps.getOrDefault(goal, 0) + variant - 2));
    }

    @Override
    protected void check(StrictInput input) throws IOException {
        CaseCount.validate(input, new Hdu2102Validator(input)::checkCase);
    }
}
