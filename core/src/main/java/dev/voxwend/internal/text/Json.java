package dev.voxwend.internal.text;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Cell;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line, with its keys in the order given. Its text is also safe inside an HTML script. */
public final class Json {
    private final StringBuilder members = new StringBuilder();

    /**
     * Adds a member. The value is a number, a boolean, null, another {@code Json}, a {@link Cell} or a point (as {@code [x,y,z]}),
     * or an {@link Iterable} of such values; anything else becomes a string. A number that is not finite becomes null.
     */
    public Json put(String key, @Nullable Object value) {
        if (!members.isEmpty()) {
            members.append(',');
        }
        appendString(key);
        members.append(':');
        append(value);
        return this;
    }

    /** Returns an object with the same members, to which more can be added without changing this one. */
    public Json copy() {
        Json copy = new Json();
        copy.members.append(members);
        return copy;
    }

    @Override
    public String toString() {
        return "{" + members + "}";
    }

    private void append(@Nullable Object value) {
        if (value == null || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
            members.append("null");
        } else if (value instanceof Number || value instanceof Boolean || value instanceof Json) {
            members.append(value);
        } else if (value instanceof Cell || value instanceof Geometry.Point) {
            members.append('[').append(value).append(']');
        } else if (value instanceof Iterable<?> items && !(value instanceof Path)) {
            members.append('[');
            String separator = "";
            for (Object item : items) {
                members.append(separator);
                append(item);
                separator = ",";
            }
            members.append(']');
        } else {
            appendString(value.toString());
        }
    }

    private void appendString(String text) {
        members.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                members.append('\\').append(c);
            } else if (c < ' ' || c > '~' || c == '<') {
                members.append(String.format("\\u%04x", (int) c));
            } else {
                members.append(c);
            }
        }
        members.append('"');
    }
}
