package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.text.Wording;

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
                            + rowsPerLevel + "; a blank line ends a level, so remove any that is not meant to");
        }
        rowsPerLevel = rowsInLevel;
        rowsInLevel = 0;
    }

    /**
     * Ends the text, and starts a grid of its shape.
     *
     * @param explicit whether brackets end the levels. If blank lines do, one after every row is only double spacing
     */
    public GridBuilder openGrid(long columns, boolean explicit) throws FormatException {
        endLevel();
        if (levels == 0) {
            throw new FormatException(source, "the input has no rows");
        }
        if (rowsPerLevel == 1 && !explicit) {
            rowsPerLevel = levels;
            levels = 1;
        }
        return VolumeBuilder.openGrid(source, columns, rowsPerLevel, levels);
    }
}
