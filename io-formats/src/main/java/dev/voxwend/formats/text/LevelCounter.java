package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.text.Wording;
import java.util.List;

/** Finds the shape of a text whose levels are runs of rows with blank lines between them. */
public final class LevelCounter {
    private final String source;
    private long levels;
    private long rowsPerLevel;
    private long rowsInLevel;
    private long lastLine;

    /** Takes the input's name, for messages. */
    public LevelCounter(String source) {
        this.source = source;
    }

    /** Counts the row on a line. */
    public void addRow(long line) {
        rowsInLevel++;
        lastLine = line;
    }

    /** Ends a level, if one has begun. */
    public void endLevel() throws FormatException {
        if (rowsInLevel == 0) {
            return;
        }
        if (levels++ > 0 && rowsInLevel != rowsPerLevel) {
            throw new FormatException(
                    source,
                    lastLine,
                    0,
                    "level " + levels + " has " + Wording.count(rowsInLevel, "row") + ", but the first has "
                            + rowsPerLevel + "; a blank line ends a level");
        }
        rowsPerLevel = rowsInLevel;
        rowsInLevel = 0;
    }

    /**
     * Ends the text, and starts a grid of its shape.
     *
     * @param stated the rows and columns that a first line gives, in either order, or nothing
     */
    public GridBuilder openGrid(long columns, List<Long> stated, ReadOptions options) throws FormatException {
        endLevel();
        if (levels == 0) {
            throw new FormatException(source, "the input has no rows");
        }
        if (rowsPerLevel == 1 && levels > 1) {
            options.warn(source + ": a blank line follows every row, so the rows are read as one level");
            rowsPerLevel = levels;
            levels = 1;
        }
        if (!stated.isEmpty()
                && !stated.equals(List.of(rowsPerLevel, columns))
                && !stated.equals(List.of(columns, rowsPerLevel))) {
            throw new FormatException(
                    source,
                    "the first line gives the size " + stated.get(0) + " by " + stated.get(1) + ", but a level has "
                            + Wording.count(rowsPerLevel, "row") + " of " + Wording.count(columns, "cell"));
        }
        return VolumeBuilder.openGrid(source, columns, rowsPerLevel, levels);
    }
}
