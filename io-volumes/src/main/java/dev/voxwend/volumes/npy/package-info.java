/** The {@code npy} format. */
@NullMarked
package dev.voxwend.volumes.npy;

import org.jspecify.annotations.NullMarked;
