package dev.voxwend.formats.maze;

/** The characters that mean the same in every maze. */
final class Glyphs {
    /** Full-width #, black squares and a brick. The block elements, such as a full block, are walls too. */
    private static final String WALLS = "#\uFF03\u25A0\u25FC\u2B1B\uD83E\uDDF1";

    /** Middle dots and white squares. */
    private static final String FLOORS = ". \u00B7\u2022\u25A1\u25FB\u2B1C";

    private Glyphs() {}

    static boolean isWall(int symbol) {
        return WALLS.indexOf(symbol) >= 0 || isBlock(symbol);
    }

    static boolean isBlock(int symbol) {
        return symbol >= 0x2580 && symbol <= 0x259F;
    }

    static boolean isFloor(int symbol) {
        return FLOORS.indexOf(symbol) >= 0;
    }

    static boolean isBoxDrawing(int symbol) {
        return symbol >= 0x2500 && symbol <= 0x257F;
    }

    /** Returns whether a character is part of a drawn line: a stroke, or a junction. */
    static boolean isLine(int symbol) {
        return symbol == '|' || symbol == '+' || isDash(symbol) || isBoxDrawing(symbol);
    }

    /** Returns whether a character is a stroke from left to right and nothing more. */
    static boolean isDash(int symbol) {
        return "-=_\u00AF\u203E\u2013\u2014\u2500\u2501\u2550".indexOf(symbol) >= 0;
    }

    /** Returns whether a character is a stroke from top to bottom and nothing more. */
    static boolean isBar(int symbol) {
        return "|\u2502\u2503\u2551".indexOf(symbol) >= 0;
    }

    static boolean isHalfBar(int symbol) {
        return "\u2575\u2577".indexOf(symbol) >= 0;
    }

    /** Returns whether a character has a stroke to the bottom of its line. Unicode's names list the strokes. */
    static boolean reachesDown(int symbol) {
        String name = isBoxDrawing(symbol) ? Character.getName(symbol) : "";
        return name.contains("DOWN") || name.contains("VERTICAL");
    }
}
