package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.FormatException;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;

/**
 * Reads the cells of one case. Contest programs read them with {@code scanf}, so real files break their lines
 * anywhere, and that is accepted. But all lines of one case must be equally long. If they are not, a cell is missing or
 * extra, and every later cell would silently land in the wrong place.
 */
final class CellReader {
    private final TextInput input;
    private final GridBuilder grid;
    private final int width;
    private boolean checksLines;
    private long firstLine;
    private long firstLength;
    private long length;

    CellReader(TextInput input, GridBuilder grid) {
        this.input = input;
        this.grid = grid;
        this.width = grid.bounds().sizeX();
    }

    void read() throws IOException {
        checksLines = !input.hasWord();
        for (int z = 0; z < grid.bounds().sizeZ(); z++) {
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                for (int x = 0; x < width; x += Long.SIZE) {
                    long bits = 0;
                    for (int i = 0; i < Math.min(Long.SIZE, width - x); i++) {
                        bits |= readIsOpen(y, z) ? 1L << i : 0;
                    }
                    grid.setOpenBits(x, y, z, bits);
                }
            }
        }
        if (checksLines && input.hasWord()) {
            throw uneven();
        }
        // The last line may be shorter than the rest, as wrapped text is. If it is exactly one row, the others were too
        // long.
        if (checksLines && firstLength != 0 && length != firstLength && (length > firstLength || length == width)) {
            throw uneven();
        }
    }

    private boolean readIsOpen(int y, int z) throws IOException {
        if (!input.hasWord()) {
            endLine();
            if (!input.seekWord()) {
                throw isFirstLineOdd() ? oddFirstLine() : input.cutOff("row " + (y + 1) + " in block " + (z + 1));
            }
        }
        int c = input.peek();
        if (c != '0' && c != '1') {
            throw isFirstLineOdd() && length == 0 && Character.isDigit(c)
                    ? oddFirstLine()
                    : input.fault(Wording.stray(input.peekWord().codePointAt(0), "01"));
        }
        input.skip(1);
        length++;
        return c == '0';
    }

    private void endLine() throws IOException {
        if (!checksLines || length == 0 || input.peek() == TextInput.END) {
            return;
        }
        if (firstLength == 0) {
            firstLine = input.line();
            firstLength = length;
        } else if (length != firstLength) {
            throw uneven();
        }
        length = 0;
    }

    private FormatException uneven() throws IOException {
        if (isFirstLineOdd()) {
            return oddFirstLine();
        }
        for (; input.hasWord(); length++) {
            input.skip(1);
        }
        return input.fault(input.line(), 0, Wording.rowLength(length, firstLength == 0 ? width : firstLength));
    }

    private boolean isFirstLineOdd() {
        return firstLength % width != 0;
    }

    private FormatException oddFirstLine() {
        return input.fault(firstLine, 0, Wording.rowLength(firstLength, width));
    }
}
