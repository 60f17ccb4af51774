package dev.voxwend.internal.atlas;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link Shortcuts} of one column's border places. It does not change once the column has it. */
final class BorderTable {
    /** By the places' slots. There are none at all where shortcuts would be too many to pay, as in deep water. */
    long[] @Nullable [] rows = new long[0][];

    /** The nine columns that the shortcuts rest on, and the versions that those had. */
    private final AtlasColumn[] columns;

    private final int[] versions;

    BorderTable(AtlasColumn[] columns) {
        this.columns = columns;
        versions = Arrays.stream(columns).mapToInt(column -> column.version).toArray();
    }

    boolean isInVain() {
        return rows.length == 0;
    }

    long @Nullable [] row(int slot) {
        return slot >= 0 && slot < rows.length ? rows[slot] : null;
    }

    void setRow(int slot, long[] shortcuts) {
        if (slot >= rows.length) {
            rows = Arrays.copyOf(rows, Math.max(slot + 1, CellOrder.BORDER_CELLS));
        }
        rows[slot] = shortcuts;
    }

    boolean isCurrent() {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i].version != versions[i] || columns[i].forgotten) {
                return false;
            }
        }
        return true;
    }

    long bytes() {
        long bytes = 160 + 4L * rows.length;
        for (long[] row : rows) {
            bytes += row == null ? 0 : Fans.bytes(row);
        }
        return bytes;
    }
}
