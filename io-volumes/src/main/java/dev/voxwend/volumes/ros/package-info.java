/** The {@code ros} format. */
@NullMarked
package dev.voxwend.volumes.ros;

import org.jspecify.annotations.NullMarked;
