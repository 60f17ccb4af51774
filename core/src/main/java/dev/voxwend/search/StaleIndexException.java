package dev.voxwend.search;

import java.io.IOException;

/**
 * An index file of an earlier version does not fit the grid or the movement. That need be no mistake, since the rules or
 * the reader may have been corrected since it was prepared. Search without it, and prepare it again.
 *
 * @since 2.0
 */
public final class StaleIndexException extends IOException {
    private static final long serialVersionUID = 1;

    StaleIndexException() {
        super(
                "the index is from an earlier release, and does not fit this grid and movement as they are now; prepare it again");
    }
}
