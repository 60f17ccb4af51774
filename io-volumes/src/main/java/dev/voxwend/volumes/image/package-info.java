/** The {@code image} format. */
@NullMarked
package dev.voxwend.volumes.image;

import org.jspecify.annotations.NullMarked;
