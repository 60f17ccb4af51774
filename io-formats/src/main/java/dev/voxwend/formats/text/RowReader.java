package dev.voxwend.formats.text;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;

/**
 * Reads a grid that has a line for each row and a character for each cell. Runs of the two usual characters are checked
 * and packed eight at a time; any 64 cells with something else among them are read one by one.
 */
public class RowReader {
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** A product with this gathers the lowest bit of each byte in the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private final TextInput input;
    private final String alphabet;
    private final int open;
    private final int wall;
    private long packed;
    private boolean rowsAreWords;

    /** Takes every character of a cell in upper case: first the usual open one, then the usual wall. */
    public RowReader(TextInput input, String alphabet) {
        this.input = input;
        this.alphabet = alphabet;
        this.open = alphabet.charAt(0);
        this.wall = alphabet.charAt(1);
    }

    /** Meets one of the alphabet's other characters, with the input at it, and returns whether its cell is open. */
    protected boolean isOpen(int symbol, int x, int y, int z) throws IOException {
        return false;
    }

    /**
     * Makes sure that a header ends its line, or else that rows follow it there. A web page may have joined the lines of
     * a sample, and then a row is a word.
     */
    public final void endHeader(String header) throws IOException {
        rowsAreWords = input.hasWord() && alphabet.indexOf(symbol()) >= 0;
        if (!rowsAreWords) {
            input.endLine(header);
        }
    }

    /** Fills a grid, and stops at the end of its last row. */
    public final void read(GridBuilder grid) throws IOException {
        int width = grid.bounds().sizeX();
        for (int z = 0; z < grid.bounds().sizeZ(); z++) {
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                readRow(grid, width, y, z);
            }
        }
    }

    private void readRow(GridBuilder grid, int width, int y, int z) throws IOException {
        if (!input.hasMore()) {
            throw input.cutOff(rowName(grid, y, z));
        }
        for (int x = 0; x < width; x += Long.SIZE) {
            int count = Math.min(Long.SIZE, width - x);
            grid.setOpenBits(x, y, z, pack(count) ? packed : readSingly(grid, count, x, y, z));
        }
        if (!atRowEnd()) {
            throw longRow(width);
        }
    }

    /** Takes the next cells into {@link #packed} if they are all buffered, and all one of the two usual characters. */
    private boolean pack(int count) {
        if (input.buffered() < count) {
            return false;
        }
        long walls = wall * EACH_BYTE;
        int difference = open ^ wall;
        int tellingBit = Integer.numberOfTrailingZeros(difference);
        long bits = 0;
        long strays = 0;
        // After the exclusive or, a wall's byte is 0 and an open cell's is the difference. One bit tells which it
        // claims to be, and multiplying that bit out again shows whether it is.
        for (int i = 0; i < count; i += Long.BYTES) {
            long bytes = input.eightBytes(i) ^ walls;
            if (count - i < Long.BYTES) {
                bytes &= (1L << ((count - i) * Byte.SIZE)) - 1;
            }
            long flags = (bytes >>> tellingBit) & EACH_BYTE;
            strays |= bytes ^ (flags * difference);
            bits |= ((flags * GATHER) >>> 56) << i;
        }
        if (strays != 0) {
            return false;
        }
        input.skip(count);
        packed = bits;
        return true;
    }

    private long readSingly(GridBuilder grid, int count, int x, int y, int z) throws IOException {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            if (atRowEnd()) {
                FormatException tooShort =
                        input.fault(Wording.rowLength(x + i, grid.bounds().sizeX()));
                throw input.peek() == TextInput.END ? input.cutOff("the rest of " + rowName(grid, y, z)) : tooShort;
            }
            int symbol = symbol();
            if (symbol != open && symbol != wall && alphabet.indexOf(symbol) < 0) {
                throw x + i == 0 ? notARow(rowName(grid, y, z)) : stray();
            }
            if (symbol == open || (symbol != wall && isOpen(symbol, x + i, y, z))) {
                bits |= 1L << i;
            }
            input.skip(1);
        }
        return bits;
    }

    private boolean atRowEnd() throws IOException {
        return rowsAreWords ? input.endsWord(0) : input.atLineEnd();
    }

    private int symbol() throws IOException {
        int c = input.peek();
        return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
    }

    private FormatException longRow(int width) throws IOException {
        int column = input.column();
        long cells = width;
        for (; !atRowEnd(); cells++) {
            if (alphabet.indexOf(symbol()) < 0) {
                return stray();
            }
            input.skip(1);
        }
        return input.fault(input.line(), column, Wording.rowLength(cells, width));
    }

    private FormatException notARow(String row) throws IOException {
        String line = input.peekLine();
        if (!line.matches("\\d+([\\s,]+\\d+){2}")) {
            return stray();
        }
        String zeros = alphabet.contains("O") && line.startsWith("0") ? ", or has a zero for the letter O" : "";
        return input.fault("expected " + row + ", found " + Wording.quote(line) + ": a row is missing" + zeros);
    }

    private FormatException stray() throws IOException {
        int c = input.peek() < 0x80 ? input.peek() : input.peekWord().codePointAt(0);
        return input.fault(Wording.stray(c, alphabet));
    }

    private static String rowName(GridBuilder grid, int y, int z) {
        String row = "row " + (y + 1) + " of " + grid.bounds().sizeY();
        return grid.bounds().sizeZ() == 1
                ? row
                : row + " in level " + (z + 1) + " of " + grid.bounds().sizeZ();
    }
}
