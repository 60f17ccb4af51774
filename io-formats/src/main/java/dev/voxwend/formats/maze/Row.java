package dev.voxwend.formats.maze;

/** A row of a drawing, and the line of the input that it is on, from 1. An empty row ends a level. */
record Row(long line, String text) {
    int length() {
        return text.codePointCount(0, text.length());
    }

    int[] symbols() {
        return text.codePoints().toArray();
    }

    Row with(String other) {
        return new Row(line, other);
    }
}
