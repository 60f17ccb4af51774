package dev.voxwend.stress.layout;

import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * Turns a maze into a case of a layout. It does not know what the problem asks. So it uses the first two kinds of cell as
 * floor and wall, scatters the others, and favours numbers at which an answer is likely to change.
 */
final class Painter {
    private static final int TRIES_FOR_A_FLOOR_CELL = 30;
    private static final int FEW = 3;

    private final Layout layout;
    private final Palette palette;
    // Its algorithm is fixed by its specification, so a seed gives the same cases on every platform.
    private final Random random;

    Painter(Layout layout, Random random) {
        this.layout = layout;
        this.palette = layout.palette;
        this.random = random;
    }

    /** Returns whether a grid of this size has room for the cells that it must hold. */
    boolean fits(Box size) {
        return plain(Mazes.open(size), Palette.FLOOR).isPresent();
    }

    /** Returns the maze with its open cells filled with one kind, the marks at its ends, and the largest numbers. */
    Optional<Board> plain(Maze maze, char floor) {
        char[] cells = cellsOf(maze, floor, palette.wall());
        List<Cell> marks = marks(maze, cells);
        if (floor == Palette.FLOOR && marks.size() < 2 && palette.fillers() > 2) {
            // Without two marks, a third kind of cell is probably where something starts to spread.
            String wanted = palette.wanted();
            char source = (char) Math.max(2, wanted.isEmpty() ? 0 : wanted.charAt(wanted.length() - 1));
            cells[Board.index(maze.grid().bounds(), marks.isEmpty() ? maze.start() : maze.goal())] = source;
        }
        List<Long> numbers =
                layout.quantities.stream().map(each -> each.range().largest()).toList();
        return Mender.mend(layout, new Board(maze.grid().bounds(), new String(cells), marks, numbers));
    }

    /** Returns the maze as it is, with other cells scattered on its floor. */
    Optional<Board> furnished(Maze maze) {
        char[] cells = cellsOf(maze, Palette.FLOOR, palette.wall());
        return finish(maze.grid().bounds(), cells, marks(maze, cells));
    }

    /** Returns the maze with some cells changed at random, and perhaps with its marks elsewhere. */
    Optional<Board> varied(Maze maze) {
        Box size = maze.grid().bounds();
        // Now and then other cells take the two roles, in case the guess of which is the wall was wrong.
        boolean recast = random.nextInt(12) == 0;
        char floor = recast ? anyFiller() : Palette.FLOOR;
        char wall = recast ? anyFiller() : palette.wall();
        char[] cells = cellsOf(maze, floor, wall);
        boolean walledIn =
                palette.first() == Palette.FREE && Math.min(size.sizeX(), size.sizeY()) > FEW && random.nextInt(6) == 0;
        for (int i = 0; walledIn && i < cells.length; i++) {
            cells[i] = Board.isOnRing(size, i) && random.nextInt(size.sizeX() + size.sizeY()) > 0 ? wall : cells[i];
        }
        // A hole gives a perfect maze a second route, and one more wall cuts its only one.
        for (int flips = random.nextInt(FEW + 1); flips > 0; flips--) {
            int index = random.nextInt(cells.length);
            cells[index] = cells[index] == wall ? floor : wall;
        }
        List<Cell> marks = marks(maze, cells);
        if (marks.size() == 1 || random.nextInt(3) > 0) {
            marks.replaceAll(mark -> Board.cell(size, anyFloor(cells)));
        } else {
            Collections.shuffle(marks, random);
        }
        return finish(size, cells, marks);
    }

    private Optional<Board> finish(Box size, char[] cells, List<Cell> marks) {
        scatter(cells);
        List<Long> numbers = new ArrayList<>();
        return Mender.mend(layout, new Board(size, new String(cells), marks, numbers))
                .map(board -> {
                    layout.quantities.forEach(each -> numbers.add(number(each.range(), board)));
                    return new Board(size, board.cells(), board.marks(), List.copyOf(numbers));
                });
    }

    private static char[] cellsOf(Maze maze, char floor, char wall) {
        Box size = maze.grid().bounds();
        char[] cells = new char[(int) size.cellCount()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = maze.grid().isOpen(Board.cell(size, i)) ? floor : wall;
        }
        return cells;
    }

    private List<Cell> marks(Maze maze, char[] cells) {
        List<Cell> marks = new ArrayList<>();
        for (int i = 0; i < palette.once().length() + layout.spots.size(); i++) {
            marks.add(
                    i == 0
                            ? maze.start()
                            : i == 1 ? maze.goal() : Board.cell(maze.grid().bounds(), anyFloor(cells)));
        }
        return marks;
    }

    /**
     * Most cases get only a few of the other kinds of cell. With all of them in every grid, one kind would hide what
     * another does: no key would ever lie near its own door (swarm testing; Groce and others, 2012).
     */
    private void scatter(char[] cells) {
        int others = palette.fillers() - 2;
        if (others <= 0) {
            return;
        }
        List<Character> kinds = new ArrayList<>();
        boolean every = random.nextInt(8) == 0;
        for (int i = every ? others : 1 + random.nextInt(FEW); i > 0; i--) {
            char kind = (char) (2 + (every ? i - 1 : random.nextInt(others)));
            kinds.add(kind);
            int partner = every ? -1 : otherCaseOf(kind);
            if (partner >= 2) {
                kinds.add((char) partner);
            }
        }
        int amount = switch (random.nextInt(8)) {
            case 0 -> random.nextInt(2);
            case 1, 2 -> random.nextInt(cells.length / 2 + 1);
            case 3 -> random.nextInt(cells.length / 8 + 1) + kinds.size();
            default -> kinds.size();
        };
        for (int i = 0; i < Math.min(amount, cells.length); i++) {
            cells[anyFloor(cells)] = kinds.get(i % kinds.size());
        }
    }

    /** A letter and its capital usually belong together, as a key and its door do. */
    private int otherCaseOf(char kind) {
        String symbol = palette.symbols().get(kind);
        String upper = symbol.toUpperCase(Locale.ROOT);
        String other = upper.equals(symbol) ? symbol.toLowerCase(Locale.ROOT) : upper;
        return other.equals(symbol)
                ? -1
                : palette.symbols().subList(0, palette.fillers()).indexOf(other);
    }

    private char anyFiller() {
        return (char) random.nextInt(palette.fillers());
    }

    private int anyFloor(char[] cells) {
        int index = random.nextInt(cells.length);
        for (int i = 0; i < TRIES_FOR_A_FLOOR_CELL && cells[index] != Palette.FLOOR; i++) {
            index = random.nextInt(cells.length);
        }
        return index;
    }

    /** A number is often a budget of steps, turns or walls, so the values that matter are small or just about enough. */
    private long number(NumberRange range, Board board) {
        long least = range.nearest(0);
        return switch (random.nextInt(12)) {
            case 0 -> range.min();
            case 1, 2 -> range.largest();
            case 3 -> range.nearest(least + random.nextInt(FEW + 1));
            case 4 -> range.nearest(least + random.nextInt(2 * board.cells().length()));
            case 5 ->
                range.nearest((long) (range.min() + random.nextDouble() * ((double) range.largest() - range.min())));
            default -> {
                // A limit on steps has to allow long routes, so a narrow range is more likely one on turns.
                boolean turns =
                        random.nextInt(4) < (range.max() < layout.largest().sizeX() ? 3 : 1);
                int needed = turns ? RouteMeasure.turns(board, palette) : RouteMeasure.steps(board, palette);
                yield range.nearest(needed + (random.nextBoolean() ? 0L : random.nextInt(3) - 1L));
            }
        };
    }
}
