package dev.voxwend.formats.maze;

import com.google.common.collect.Maps;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.maze.Key.Role;
import dev.voxwend.formats.text.LevelCounter;
import dev.voxwend.formats.text.StatedSize;
import dev.voxwend.formats.text.WallSign;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.internal.maze.Ends;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Turns the text of a maze into a grid, and finds its ends. */
final class MazeReader {
    /** A room and the wall beside it are two cells, and together one unit of cost. */
    private static final Movement BETWEEN_ROOMS = Movement.faces().withSpacing(0.5, 0.5, 0.5);

    /** These are walls even where they outnumber the floor. */
    private static final String SURE_WALLS = "#\u2588";

    private static final String PLAIN_WALLS = SURE_WALLS + "XxWw";

    private final String source;
    private final ReadOptions options;
    private final boolean hasRooms;
    private final List<Row> rows;
    private final Box box;
    private final Key key;
    private final RaggedRows ragged;
    private final List<Cell> starts;
    private final List<Cell> goals;

    private final StatedSize size;
    private final List<Box> shapes;

    /** Numbers around the maze, beyond its size, may be its ends. The gaps are then taken only if they are named. */
    private final List<Long> otherNumbers;

    MazeReader(String source, MazeText text, ReadOptions options) throws FormatException {
        this.source = source;
        this.options = options;
        Optional<Row> numbers = text.numbersInside();
        if (numbers.isPresent()) {
            throw new FormatException(
                    source,
                    numbers.get().line(),
                    0,
                    "these numbers seem to begin another case; keep one maze in a file");
        }
        Optional<Row> words = text.wordsInside();
        if (words.isPresent()) {
            throw new FormatException(
                    source,
                    words.get().line(),
                    0,
                    "the words " + Wording.quote(words.get().text().strip()) + " stand between rows; keep one maze in a"
                            + " file, with only blank lines between its levels");
        }
        List<Row> trimmed = Columns.trimmed(text.drawing, options);
        Optional<List<Row>> redrawn = LineDrawing.redraw(trimmed);
        if (redrawn.isEmpty() && Columns.areStaggered(trimmed)) {
            throw new FormatException(
                    source,
                    "every second row is set in, as in a maze of hexagons, which is no grid; if the cells are squares,"
                            + " line the rows up");
        }
        List<Row> lines = redrawn.orElseGet(() -> Columns.narrowed(trimmed));
        hasRooms = redrawn.isPresent();
        rows = lines.stream().filter(row -> !row.text().isEmpty()).toList();
        box = shapeOf(lines);
        key = new Key(source, new Census(rows), LineDrawing.hasLines(rows), options);
        ragged = new RaggedRows(source, rows, key);
        starts = cellsOf(Role.START);
        goals = cellsOf(Role.GOAL);
        for (Row note : text.notes) {
            options.warn(source + ":" + note.line() + ": passed over the "
                    + (note.line() < rows.get(0).line() ? "title " : "note ")
                    + Wording.quote(note.text().strip()));
        }
        size = new StatedSize(MazeText.numbersOf(text.header), text.header.size());
        shapes = shapesOf(trimmed);
        otherNumbers = new ArrayList<>(size.otherNumbers(shapes));
        otherNumbers.addAll(MazeText.numbersOf(text.footer));
    }

    /** Returns the characters of the starts, and then those of the goals. */
    List<Integer> marks() {
        return Stream.concat(key.symbolsOf(Role.START).stream(), key.symbolsOf(Role.GOAL).stream())
                .toList();
    }

    private Box shapeOf(List<Row> lines) throws FormatException {
        LevelCounter levels = new LevelCounter(source);
        for (Row row : lines) {
            if (row.text().isEmpty()) {
                levels.endLevel();
            } else {
                levels.addRow(row.line());
            }
        }
        return levels.openGrid(widthOf(lines), false).bounds();
    }

    private static int widthOf(List<Row> lines) {
        return lines.stream().mapToInt(Row::length).max().orElse(0);
    }

    /** A size may count cells, characters or rooms. */
    private List<Box> shapesOf(List<Row> drawn) {
        Box rooms = Box.sized(Math.max(1, box.sizeX() / 2), Math.max(1, box.sizeY() / 2), 1);
        boolean mayHaveRooms = box.sizeX() % 2 == 1 && box.sizeY() % 2 == 1 && box.sizeZ() == 1;
        Box characters = Box.sized(widthOf(drawn), hasRooms ? drawn.size() : box.sizeY(), 1);
        return mayHaveRooms ? List.of(box, characters, rooms) : List.of(box, characters);
    }

    Problem read() throws FormatException {
        requireOneMaze();
        ragged.requireFloorSigns();
        Grid grid = rightWayRound(gridOf(symbol -> key.roleOf(symbol) == Role.WALL, true));
        List<Cell> marks = Stream.concat(starts.stream(), goals.stream()).toList();
        boolean marked = !starts.isEmpty() && !goals.isEmpty();
        // Dots outside the wall are drawn as floor, and stay so beside marks. Spaces there are only the page.
        boolean blankMargin = key.symbolsOf(Role.FLOOR).equals(List.of((int) ' '));
        // An edge with no more open cells than two ends take leaves no margin to walk.
        boolean wallMatters = !marked
                || (blankMargin && Edge.openIn(grid).size() > 2)
                || !key.unusualMarks().isEmpty();
        Optional<OuterWall> wall =
                wallMatters ? OuterWall.of(key.has(Role.WALL) ? grid : gridOf(key::encloses, false)) : Optional.empty();
        Optional<Query> query = marked ? Optional.of(Query.between(starts, goals)) : wall.flatMap(this::queryByGaps);
        if (UnbrokenRows.seemFlattened(rows) && !Ends.areJoined(grid, starts, goals)) {
            throw new FormatException(
                    source,
                    "all " + box.cellCount() + " cells stand in one " + (rows.size() == 1 ? "row" : "column")
                            + ", and no outer wall shows the maze's width; break it into its rows");
        }
        if (query.isEmpty() && !key.unknown().isEmpty()) {
            throw key.inDoubt();
        }
        if (query.isEmpty() || !isWhole(grid, marked)) {
            size.requireAmong(shapes, source);
        }
        if (marked || query.isEmpty() || otherNumbers.size() == 1) {
            StatedSize.warnOf(otherNumbers, source, options);
        }
        ragged.requireHarmless(grid, query, marked);
        if (wall.isPresent() && !key.unusualMarks().isEmpty()) {
            requireNoOtherEnd(wall.get());
        }
        Optional<OuterWall> limit = wall.filter(found ->
                query.isPresent() && (!marked || (blankMargin && !found.gaps().isEmpty())));
        Grid inside = limit.map(found -> found.withoutMargin(grid, marks)).orElse(grid);
        boolean shutOut = marked
                && limit.isPresent()
                && !Ends.areJoined(inside, starts, goals)
                && Ends.areJoined(grid, starts, goals);
        Grid floor = shutOut ? withTypedMargin(grid) : inside;
        Problem problem = Problem.of(
                        key.unknown().isEmpty() ? floor : withStrays(floor, query.orElseThrow(), marked),
                        hasRooms ? BETWEEN_ROOMS : Movement.faces(),
                        query.stream().toList())
                .withMarks(starts, goals)
                .withMissingCells(cell -> limit.filter(found -> !shutOut && found.isInMargin(cell))
                        .map(found -> "outside the maze's outer wall, where no route goes"));
        return box.sizeZ() == 1 ? problem.asPlane() : problem;
    }

    /** From a start, every other gap is a way out. */
    private Optional<Query> queryByGaps(OuterWall wall) {
        return wall.query(starts, goals)
                .or(() -> otherNumbers.isEmpty() && key.symbolsOf(Role.FLOOR).size() == 1
                        ? wall.escape(starts)
                        : Optional.empty())
                .flatMap(gaps -> StatedSize.naming(otherNumbers, gaps));
    }

    /**
     * A wrong size may mean that rows were lost. They cannot have held a shorter way if no route could leave the drawing
     * and come back, or if the route makes no detour. But a cut through the floor may look like a gap.
     */
    private boolean isWhole(Grid grid, boolean marked) {
        if (size.numbers().isEmpty() || !otherNumbers.containsAll(size.numbers()) || box.sizeZ() > 1) {
            return false;
        }
        if (!marked) {
            return size.numbers().stream().allMatch(number -> number < box.sizeY());
        }
        int steps = Spread.steps(starts, goals, grid);
        long doors = Edge.openIn(grid).stream()
                .filter(cell -> !starts.contains(cell) && !goals.contains(cell))
                .count();
        return steps != Spread.NEVER
                && (doors <= 1
                        || steps
                                == Spread.steps(starts, goals, Grid.builder(box).build()));
    }

    /**
     * A maze may lack a stretch of its outer wall, and what looks like the page is then a passage. The spaces that are in
     * the text show it, but not those that only fill its short rows.
     */
    private Grid withTypedMargin(Grid whole) throws FormatException {
        Grid typed = ragged.unfilled(whole, box.sizeX());
        if (!Ends.areJoined(typed, starts, goals)) {
            throw new FormatException(
                    source,
                    "the only way between the ends leads round the outside of the walls; to walk there, fill the rows"
                            + " with spaces to the length of the longest");
        }
        return whole;
    }

    private Grid withStrays(Grid open, Query query, boolean marked) throws FormatException {
        Grid settled = new Strays(Maps.toMap(key.unknown(), this::cellsOf), key::mayBeWall)
                .settled(open, query, marked)
                .orElseThrow(key::inDoubt);
        for (boolean walked : new boolean[] {true, false}) {
            List<Integer> signs = key.unknown().stream()
                    .filter(sign -> settled.isOpen(cellsOf(sign).get(0)) == walked)
                    .toList();
            if (!signs.isEmpty()) {
                options.warn(source + ": " + Advice.onStrays(signs, walked));
            }
        }
        return settled;
    }

    private Grid gridOf(IntPredicate isWall, boolean typed) {
        GridBuilder grid = Grid.builder(box);
        boolean hasTypes = typed && !options.typedNames().isEmpty();
        for (int i = 0; i < rows.size(); i++) {
            int[] symbols = rows.get(i).symbols();
            for (int x = Math.max(symbols.length, ragged.outsideFrom()); x < box.sizeX(); x++) {
                grid.block(x, i % box.sizeY(), i / box.sizeY());
            }
            boolean wall = false;
            for (int x = 0; x < symbols.length; x++) {
                wall = (x > 0 && symbols[x] == symbols[x - 1]) ? wall : isWall.test(symbols[x]);
                if (wall) {
                    grid.block(x, i % box.sizeY(), i / box.sizeY());
                }
                if (hasTypes) {
                    grid.type(x, i % box.sizeY(), i / box.sizeY(), options.typeOf(Character.toString(symbols[x])));
                }
            }
        }
        return grid.build();
    }

    private List<Cell> cellsOf(Role role) {
        return key.symbolsOf(role).stream()
                .flatMap(symbol -> cellsOf(symbol).stream())
                .toList();
    }

    private List<Cell> cellsOf(int symbol) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            int[] symbols = rows.get(i).text().indexOf(symbol) < 0
                    ? new int[0]
                    : rows.get(i).symbols();
            for (int x = 0; x < symbols.length; x++) {
                if (symbols[x] == symbol) {
                    cells.add(new Cell(x, i % box.sizeY(), i / box.sizeY()));
                }
            }
        }
        return cells;
    }

    private void requireOneMaze() throws FormatException {
        long levels = box.sizeZ();
        if (levels > 1
                && starts.stream().map(Cell::z).distinct().count() == levels
                && goals.stream().map(Cell::z).distinct().count() == levels) {
            throw new FormatException(
                    source,
                    "each of the " + levels + " drawings has a start and a goal, so they seem to be separate mazes and"
                            + " not levels; keep one in a file");
        }
    }

    /** Returns the grid as it is, unless the drawing shows that its two commonest signs are meant the other way round. */
    private Grid rightWayRound(Grid grid) throws FormatException {
        List<Integer> walls = key.symbolsOf(Role.WALL);
        List<Integer> floors = key.symbolsOf(Role.FLOOR);
        if (walls.size() != 1 || floors.size() != 1 || Glyphs.isFloor(floors.get(0))) {
            return grid;
        }
        int wall = walls.get(0);
        int floor = floors.get(0);
        Grid opposite = gridOf(symbol -> symbol == floor, true);
        WallSign sign = wall == '1' && floor == '0'
                ? WallSign.amongDigits(grid, opposite, starts, goals)
                : WallSign.amongOthers(opposite, starts, goals);
        // Where both signs are plain, what looks like a trail is an obstacle if it makes the way much longer.
        if (sign == WallSign.UNCLEAR
                && PLAIN_WALLS.indexOf(wall) >= 0
                && floor == '_'
                && WallSign.isFarRound(grid, opposite, starts, goals)) {
            return grid;
        }
        // Little but habit says which sign is the wall, so that alone is not enough to say that there is no way.
        boolean plain = key.unusualMarks().isEmpty()
                && (SURE_WALLS.indexOf(wall) >= 0 || grid.countOpen() >= opposite.countOpen())
                && (Key.isUsualFloor(floor) || (PLAIN_WALLS.indexOf(wall) >= 0 && PLAIN_WALLS.indexOf(floor) < 0));
        boolean unproved =
                key.isWallAGuess() && (!Ends.areJoined(grid, starts, goals) || Ends.areJoined(opposite, starts, goals));
        if (sign == WallSign.UNCLEAR
                || (sign == WallSign.USUAL && unproved)
                || (sign == WallSign.USUAL
                        && wall != '1'
                        && !plain
                        && !Ends.areJoined(grid, starts, goals)
                        && Ends.areJoined(opposite, starts, goals))) {
            throw new FormatException(
                    source,
                    "the walls may be the " + Character.toString(floor) + "s here, and not the "
                            + Character.toString(wall) + "s; give " + Advice.option(floor, "solid") + " "
                            + Advice.option(wall, "open") + ", or the other way round");
        }
        return sign == WallSign.USUAL ? grid : opposite;
    }

    /**
     * Two odd letters may be a player and a key, if the maze also has a way out. The usual goals are no keys, but
     * a letter in both cases may be a key and its lock.
     */
    private void requireNoOtherEnd(OuterWall wall) throws FormatException {
        int goal = Character.toUpperCase(key.symbolsOf(Role.GOAL).get(0));
        if (wall.gaps().stream().anyMatch(gap -> !gap.contains(starts.get(0)) && !gap.contains(goals.get(0)))
                && !wall.isInMargin(starts.get(0))
                && ("EGFT".indexOf(goal) < 0
                        || goal
                                == Character.toUpperCase(
                                        key.symbolsOf(Role.START).get(0)))) {
            throw new FormatException(
                    source,
                    "the maze has two marks and also a gap in its outer wall; say which marks are ends and which are open,"
                            + " as in "
                            + Advice.option(key.symbolsOf(Role.START).get(0), "start") + " "
                            + Advice.option(key.symbolsOf(Role.GOAL).get(0), "goal"));
        }
    }
}
