package dev.voxwend.analysis;

/**
 * The 27 cells of a 3×3×3 block, as the bits of an int. The cell at the offset {@code dx,dy,dz} has the number {@code 13 +
 * dx + 3 dy + 9 dz}, which is also called its direction.
 */
final class Neighbourhood {
    static final int SIZE = 27;
    static final int MIDDLE = 13;
    static final int AROUND = (1 << SIZE) - 1 & ~(1 << MIDDLE);

    private static final int FACES = 0b000_010_000__010_101_010__000_010_000;
    private static final int FACES_AND_EDGES = 0b010_111_010__111_101_111__010_111_010;
    private static final int LOW_X = 0b001_001_001__001_001_001__001_001_001;
    private static final int HIGH_X = LOW_X << 2;
    private static final int LOW_Y = 0b000_000_111__000_000_111__000_000_111;
    private static final int HIGH_Y = LOW_Y << 6;

    /** Each of its 32 shifts has different top bits, so a product with one bit shows which bit that was. */
    private static final int DE_BRUIJN = 0x077CB531;

    private static final byte[] BIT_BY_PRODUCT = new byte[Integer.SIZE];

    static {
        for (byte bit = 0; bit < Integer.SIZE; bit++) {
            BIT_BY_PRODUCT[DE_BRUIJN << bit >>> 27] = bit;
        }
    }

    private Neighbourhood() {}

    static int opposite(int direction) {
        return SIZE - 1 - direction;
    }

    /** Returns the lowest direction among some cells. The JVM's quick compiler has no instruction for it. */
    static int first(int cells) {
        return BIT_BY_PRODUCT[((cells & -cells) * DE_BRUIJN) >>> 27];
    }

    /** Returns these cells and all that touch them, by a face, an edge or a corner. */
    static int touching(int cells) {
        int grown = cells | (cells & ~HIGH_X) << 1 | (cells & ~LOW_X) >> 1;
        grown |= (grown & ~HIGH_Y) << 3 | (grown & ~LOW_Y) >> 3;
        return grown | grown << 9 | grown >> 9;
    }

    /**
     * Returns whether the middle cell can be taken from a shape without making or removing a part, a loop or a cavity. By
     * Bertrand and Malandain's test, that is so if the shape around it is one piece, and so is the space at its faces.
     */
    static boolean isSimple(int shape) {
        int inside = shape & AROUND;
        int outside = ~shape & FACES_AND_EDGES;
        int bareFaces = outside & FACES;
        if (inside == 0 || bareFaces == 0 || !isOnePiece(inside)) {
            return false;
        }
        for (int piece = bareFaces & -bareFaces; (piece & FACES) != bareFaces; ) {
            int grown = sharingFaces(piece) & outside;
            if (grown == piece) {
                return false;
            }
            piece = grown;
        }
        return true;
    }

    /** Returns whether no two of these cells are apart. */
    static boolean isOnePiece(int cells) {
        for (int piece = cells & -cells; piece != cells; ) {
            int grown = touching(piece) & cells;
            if (grown == piece) {
                return false;
            }
            piece = grown;
        }
        return true;
    }

    private static int sharingFaces(int cells) {
        return cells
                | (cells & ~HIGH_X) << 1
                | (cells & ~LOW_X) >> 1
                | (cells & ~HIGH_Y) << 3
                | (cells & ~LOW_Y) >> 3
                | cells << 9
                | cells >> 9;
    }
}
