/** Cells in a compact form, which measurements and searches share. Not API. */
@NullMarked
package dev.voxwend.internal.cells;

import org.jspecify.annotations.NullMarked;
