package dev.voxwend.formats.maze;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a text as one maze, or else as one with its solution, or as a maze for each of its drawings. */
final class SeveralMazes {
    /** A word in lower case, which a row of cells does not have. */
    private static final Pattern WORD = Pattern.compile("\\p{L}(\\p{Ll})(?!\\1)\\p{Ll}");

    private SeveralMazes() {}

    /** @throws FormatException with the fault of the text as one maze, if it is not plainly several either */
    static List<Problem> read(String source, MazeText text, ReadOptions options) throws FormatException {
        // Only the reading that is taken may warn.
        List<String> warnings = new ArrayList<>();
        try {
            return List.of(new MazeReader(source, text, options.withWarnings(warnings::add)).read());
        } catch (FormatException fault) {
            List<String> ofParts = new ArrayList<>();
            ReadOptions held = options.withWarnings(ofParts::add);
            List<Problem> mazes = beforeItsSolution(source, text, held).stream().toList();
            if (mazes.isEmpty()) {
                ofParts.clear();
                mazes = each(source, text.parts(), held);
            }
            if (mazes.isEmpty()) {
                throw fault;
            }
            warnings = ofParts;
            return mazes;
        } finally {
            warnings.forEach(options::warn);
        }
    }

    /** Returns the first maze, if all that follows it is words and copies of it with a route drawn in. */
    private static Optional<Problem> beforeItsSolution(String source, MazeText text, ReadOptions options) {
        MazeText first = text.parts().get(0);
        if (first.drawing.isEmpty() || text.wordsInside().isEmpty()) {
            return Optional.empty();
        }
        long lastLine = first.drawing.get(first.drawing.size() - 1).line();
        List<Row> rest = text.drawing.stream()
                .filter(row -> row.line() > lastLine && !row.text().isBlank())
                .toList();
        int copied = 0;
        for (Row row : rest) {
            if (isDrawnOver(row, first.drawing.get(copied % first.drawing.size()))) {
                copied++;
            } else if (copied % first.drawing.size() != 0
                    || !WORD.matcher(row.text()).find()) {
                return Optional.empty();
            }
        }
        if (copied == 0 || copied % first.drawing.size() != 0) {
            return Optional.empty();
        }
        try {
            Problem maze = new MazeReader(source, first, options).read();
            options.warn(source + ":" + rest.get(0).line()
                    + ": passed over the rest, which repeats the maze as a solution does");
            boolean halfMarked =
                    maze.markedStarts().isEmpty() != maze.markedGoals().isEmpty();
            return maze.queries().isEmpty() || halfMarked ? Optional.empty() : Optional.of(maze);
        } catch (FormatException noMaze) {
            return Optional.empty();
        }
    }

    /** Returns whether a row is another, but for new signs on its floor. */
    private static boolean isDrawnOver(Row row, Row original) {
        int[] own = row.symbols();
        int[] others = original.symbols();
        return own.length == others.length
                && IntStream.range(0, own.length)
                        .allMatch(x -> own[x] == others[x]
                                || (Glyphs.isFloor(others[x]) && original.text().indexOf(own[x]) < 0));
    }

    /**
     * Returns none unless all the drawings show their ends alike. Levels have marks too, but not the same on each. Gaps
     * count only under a heading, since a stray blank line cuts a maze into pieces that have gaps.
     */
    private static List<Problem> each(String source, List<MazeText> parts, ReadOptions options) {
        List<Problem> mazes = new ArrayList<>();
        Set<List<Integer>> kinds = new HashSet<>();
        for (MazeText part : parts.size() > 1 ? parts : List.<MazeText>of()) {
            try {
                MazeReader reader = new MazeReader(source, part, options);
                Problem maze = reader.read();
                kinds.add(reader.marks());
                boolean whole = reader.marks().isEmpty()
                        ? !part.header.isEmpty() || !part.notes.isEmpty()
                        : !maze.markedStarts().isEmpty() && !maze.markedGoals().isEmpty();
                if (!whole || kinds.size() > 1 || maze.queries().isEmpty()) {
                    return List.of();
                }
                mazes.add(maze);
            } catch (FormatException noMaze) {
                return List.of();
            }
        }
        return mazes;
    }
}
