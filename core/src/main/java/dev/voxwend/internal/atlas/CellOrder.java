package dev.voxwend.internal.atlas;

/**
 * Numbers the 16 by 16 cells of a column so that what a search reads together lies together in memory. The borders come
 * first, since a search by shortcuts reads nothing else, and the other cells follow in strips that are four wide.
 */
final class CellOrder {
    static final int CELLS = AtlasColumn.SIDE * AtlasColumn.SIDE;

    /** The numbers below this are those of the border cells. */
    static final int BORDER_CELLS = 2 * AtlasColumn.SIDE - 1;

    /** A step leads into one of so many columns along a and along b, with its own in the middle. */
    static final int COLUMNS_ACROSS = 2 * Fans.BIAS / AtlasColumn.SIDE + 1;

    private static final int STRIP = 4;
    private static final byte[] NUMBERS = new byte[CELLS];
    private static final byte[] POSITIONS = new byte[CELLS];

    /** For a cell's {@link #origin} plus a step: which of the columns around it leads into, above the number of the cell. */
    private static final char[] LANDINGS = new char[Fans.ROW * Fans.ROW];

    static {
        int number = 0;
        for (int along = -AtlasColumn.LAST; along <= AtlasColumn.LAST; along++) {
            enter(number++, Math.max(0, along), Math.max(0, -along));
        }
        for (int strip = 1; strip < AtlasColumn.SIDE; strip += STRIP) {
            for (int b = 1; b < AtlasColumn.SIDE; b++) {
                for (int a = strip; a < Math.min(strip + STRIP, AtlasColumn.SIDE); a++) {
                    enter(number++, a, b);
                }
            }
        }
        for (int b = 0; b < COLUMNS_ACROSS * AtlasColumn.SIDE; b++) {
            for (int a = 0; a < COLUMNS_ACROSS * AtlasColumn.SIDE; a++) {
                int column = a / AtlasColumn.SIDE + b / AtlasColumn.SIDE * COLUMNS_ACROSS;
                LANDINGS[a + b * Fans.ROW] = (char) (column * CELLS + numberOf(a, b));
            }
        }
    }

    private CellOrder() {}

    private static void enter(int number, int a, int b) {
        NUMBERS[a | b << AtlasColumn.SHIFT] = (byte) number;
        POSITIONS[number] = (byte) (a | b << AtlasColumn.SHIFT);
    }

    static int numberOf(int a, int b) {
        return NUMBERS[(a & AtlasColumn.LAST) | (b & AtlasColumn.LAST) << AtlasColumn.SHIFT] & 0xFF;
    }

    /** Returns what {@link #landing} needs to know of the cell that steps leave. */
    static int origin(int a, int b) {
        return (a & AtlasColumn.LAST) + (b & AtlasColumn.LAST) * Fans.ROW;
    }

    /** Returns where a step leads: the column among those around times {@link #CELLS}, plus the number of the cell. */
    static int landing(int origin, int step) {
        return LANDINGS[(origin + step) & (LANDINGS.length - 1)];
    }

    /** Returns a cell's a within its column. Only the number's lowest byte counts. */
    static int a(int number) {
        return POSITIONS[number & 0xFF] & AtlasColumn.LAST;
    }

    static int b(int number) {
        return POSITIONS[number & 0xFF] >> AtlasColumn.SHIFT & AtlasColumn.LAST;
    }
}
