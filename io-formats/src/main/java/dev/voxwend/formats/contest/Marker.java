package dev.voxwend.formats.contest;

import dev.voxwend.format.FormatException;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.Cell;
import org.jspecify.annotations.Nullable;

/** A cell, such as the start, that a case must have exactly once. */
public final class Marker {
    private final TextInput input;
    private final String name;
    private @Nullable Cell cell;
    private long line;

    /** Takes what messages call it, such as {@code start 'S'}. */
    public Marker(TextInput input, String name) {
        this.input = input;
        this.name = name;
    }

    /** Notes the cell that the input is at, or refuses a second. */
    public void place(Cell at) throws FormatException {
        if (cell != null) {
            throw input.fault("a second " + name + "; the first is on line " + line);
        }
        cell = at;
        line = input.line();
    }

    /** Returns the cell, or blames the case that begins on a line for having none. */
    public Cell cell(long headerLine) throws FormatException {
        if (cell == null) {
            throw input.fault(headerLine, 0, "the case that begins here has no " + name);
        }
        return cell;
    }
}
