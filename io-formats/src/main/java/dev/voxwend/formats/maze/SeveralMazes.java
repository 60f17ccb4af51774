package dev.voxwend.formats.maze;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a text as one maze, or else as a maze for each of its drawings. */
final class SeveralMazes {
    private SeveralMazes() {}

    /** @throws FormatException with the fault of the text as one maze, if it is not plainly several either */
    static List<Problem> read(String source, MazeText text, ReadOptions options) throws FormatException {
        // Only the reading that is taken may warn.
        List<String> warnings = new ArrayList<>();
        try {
            return List.of(new MazeReader(source, text, options.withWarnings(warnings::add)).read());
        } catch (FormatException fault) {
            List<String> ofParts = new ArrayList<>();
            List<Problem> mazes = each(source, text.parts(), options.withWarnings(ofParts::add));
            if (mazes.size() < 2) {
                throw fault;
            }
            warnings = ofParts;
            return mazes;
        } finally {
            warnings.forEach(options::warn);
        }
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
