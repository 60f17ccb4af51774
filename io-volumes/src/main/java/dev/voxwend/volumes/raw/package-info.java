/** The {@code raw} format. */
@NullMarked
package dev.voxwend.volumes.raw;

import org.jspecify.annotations.NullMarked;
