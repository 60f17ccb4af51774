package dev.voxwend.stress.layout;

import com.google.common.hash.Hashing;
import dev.voxwend.format.FormatException;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** Draws a layout's cases from a seed: random ones up to a size, and the extremes. */
public final class BoardSeries {
    private static final int TRIES_AT_ONE_SIZE = 20;

    private final Layout layout;
    private final Random random;
    private final Painter painter;
    private final List<Supplier<Optional<Board>>> extremes = new ArrayList<>();
    private int drawn;

    /** Equal seeds give equal cases. */
    public BoardSeries(Layout layout, long seed) {
        this.layout = layout;
        // The first numbers that Random gives for neighbouring seeds are nearly the same.
        this.random = new Random(Hashing.murmur3_128().hashLong(seed).asLong());
        this.painter = new Painter(layout, random);
        Box largest = layout.largest();
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            if (layout.sides.leaders().get(axis) == axis && Board.side(largest, axis) > 1) {
                Box line = layout.sides.nearest(
                        each -> each == along ? Integer.MAX_VALUE : layout.palette.border() == Palette.FREE ? 1 : 3);
                extremes.add(() -> painter.plain(Mazes.open(line), Palette.FLOOR));
            }
        }
        extremes.add(() -> painter.plain(Mazes.open(largest), Palette.FLOOR));
        extremes.add(() -> painter.plain(Mazes.snake(largest, random.nextLong()), Palette.FLOOR));
        extremes.add(() -> painter.plain(Mazes.trapped(largest, random.nextLong()), Palette.FLOOR));
        extremes.add(() -> painter.furnished(Mazes.perfect(largest, random.nextLong())));
        extremes.add(() -> painter.varied(Mazes.random(largest, 0.25, random.nextLong())));
        extremes.add(() -> painter.furnished(Mazes.rooms(largest, random.nextLong())));
        extremes.add(() -> painter.plain(Mazes.open(largest), (char) (layout.palette.fillers() - 1)));
    }

    /** Returns the next of a series in which the extremes take turns with random cases of growing size. */
    public Board mixed() throws FormatException {
        int turn = drawn++;
        return turn % 2 == 1 && turn / 2 < extremes() ? extreme(turn / 2) : upTo(8 << (turn / 2 % 4));
    }

    /** Returns a case with the walls of a maze, whose size the layout must allow. */
    public Board of(Maze maze) throws FormatException {
        return painter.furnished(maze).orElseThrow(BoardSeries::noRoom);
    }

    /** Returns a random case of exactly this size. */
    public Board sized(Box size) throws FormatException {
        return anyOf(size).orElseThrow(BoardSeries::noRoom);
    }

    int extremes() {
        return extremes.size();
    }

    /** Returns a longest line along each axis, and then grids of the largest size. */
    Board extreme(int which) throws FormatException {
        Optional<Board> board = extremes.get(which).get();
        return board.isPresent() ? board.get() : sized(layout.largest());
    }

    /** Returns a random case with no side longer than this, or as little longer as the layout needs. */
    Board upTo(int longest) throws FormatException {
        // A border takes up the outer cells, so it is not counted.
        int ring = layout.palette.border() == Palette.FREE ? 0 : 2;
        for (int tries = 0; tries < TRIES_AT_ONE_SIZE * TRIES_AT_ONE_SIZE; tries++) {
            int most = longest + tries / TRIES_AT_ONE_SIZE;
            Optional<Board> board = anyOf(layout.sides.nearest(axis -> anySide(axis, most) + (axis < 2 ? ring : 0)));
            if (board.isPresent()) {
                return board.get();
            }
        }
        return sized(layout.largest());
    }

    /** Takes the larger of two draws, because little can go wrong in a grid that is one or two cells wide. */
    private int anySide(int axis, int longest) {
        int most = (int) Math.min(longest, layout.sides.ranges().get(axis).max());
        return 1 + Math.max(random.nextInt(most), axis == 2 ? 0 : random.nextInt(most));
    }

    Optional<Board> anyOf(Box size) {
        long seed = random.nextLong();
        return painter.varied(
                switch (random.nextInt(16)) {
                    case 0 -> Mazes.open(size);
                    case 1 -> Mazes.snake(size, seed);
                    case 2 -> Mazes.rooms(size, seed);
                    case 3 -> Mazes.caves(size, seed);
                    case 4, 5 -> Mazes.trapped(size, seed);
                    case 6, 7, 8, 9 -> Mazes.perfect(size, seed);
                    default -> Mazes.random(size, 0.1 + 0.4 * random.nextDouble(), seed);
                });
    }

    private static FormatException noRoom() {
        return new FormatException("a grid of this size has no room for the cells that the layout requires");
    }
}
