package dev.voxwend.formats.maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A maze as people draw it in text. */
public final class MazeFormat extends SingleGridFormat {
    /** The numbers that begin a judge's case. */
    private static final String CASE_HEADER = "(?m)\\d[\\s,;]+\\d+[\\s,;]+\\d|^\\h*\\d+\\h*$";

    /** Makes the provider. */
    public MazeFormat() {
        super("maze", "a maze drawn with # for walls, . or spaces, and S and E or A and B");
    }

    @Override
    public boolean recognises(byte[] head) {
        String text = new String(head, UTF_8);
        if (text.indexOf(0) >= 0 || occurs(CASE_HEADER, text)) {
            return false;
        }
        String rows = text.lines()
                .filter(line -> !line.isBlank())
                .dropWhile(line -> MazeDrawing.isTitle(line, Set.of()) || MazeDrawing.isSize(line))
                .map(MazeDrawing.SPACING::removeFrom)
                .collect(Collectors.joining());
        boolean ends = (rows.contains("S") && rows.contains("E")) || (rows.contains("A") && rows.contains("B"));
        return (rows.contains("#") || (ends && (rows.contains(".") || MazeDrawing.KNOWN.matchesAllOf(rows))))
                && 2 * MazeDrawing.KNOWN.countIn(rows) > rows.length();
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        source.requireText();
        MazeDrawing drawing = new MazeDrawing(VolumeInput.of(source), options);
        GridBuilder grid = drawing.openGrid();
        int height = grid.bounds().sizeY();
        Map<Integer, List<Cell>> marks = new HashMap<>();
        int index = 0;
        for (MazeDrawing.Row row : drawing.rows()) {
            int[] symbols = row.cells().codePoints().toArray();
            int y = index % height;
            int z = index++ / height;
            for (int x = 0; x < symbols.length; x++) {
                int symbol = symbols[x];
                int type = options.typedNames().isEmpty() ? 0 : options.typeOf(Character.toString(symbol));
                grid.type(x, y, z, type);
                if (symbol == '#') {
                    grid.block(x, y, z);
                } else if (symbol == 'S' || symbol == 'E' || (type == 0 && (symbol == 'A' || symbol == 'B'))) {
                    marks.computeIfAbsent(symbol, unused -> new ArrayList<>()).add(new Cell(x, y, z));
                } else if (type == 0 && symbol != '.' && symbol != ' ') {
                    throw new FormatException(
                            source.name(),
                            row.line(),
                            0,
                            "in cell " + (x + 1) + " of the row, " + Wording.stray(symbol, MazeDrawing.ALPHABET)
                                    + ", or one that --legend names");
                }
            }
        }
        Problem problem = Problem.of(grid.build(), Movement.faces(), queries(source, marks, options));
        return grid.bounds().sizeZ() == 1 ? problem.asPlane() : problem;
    }

    private static List<Query> queries(Source source, Map<Integer, List<Cell>> marks, ReadOptions options)
            throws FormatException {
        boolean lettered = marks.containsKey((int) 'A') || marks.containsKey((int) 'B');
        if (lettered && (marks.containsKey((int) 'S') || marks.containsKey((int) 'E'))) {
            throw new FormatException(source.name(), "the ends are marked both ways; expected S and E, or A and B");
        }
        char start = lettered ? 'A' : 'S';
        char goal = lettered ? 'B' : 'E';
        List<Cell> starts = marks.getOrDefault((int) start, List.of());
        List<Cell> goals = marks.getOrDefault((int) goal, List.of());
        if (starts.isEmpty() != goals.isEmpty()) {
            options.warn(source.name() + ": the maze has "
                    + (goals.isEmpty() ? start + " but no " + goal : goal + " but no " + start)
                    + ", so give both ends");
        }
        return starts.isEmpty() || goals.isEmpty() ? List.of() : List.of(Query.between(starts, goals));
    }

    @Override
    public Set<ReadOptions.Kind> readOptions() {
        return Set.of(ReadOptions.Kind.CELL_TYPES);
    }
}
