/** The {@code npz} format. */
@NullMarked
package dev.voxwend.volumes.npz;

import org.jspecify.annotations.NullMarked;
