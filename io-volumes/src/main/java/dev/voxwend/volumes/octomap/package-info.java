/** The {@code octomap} format. */
@NullMarked
package dev.voxwend.volumes.octomap;

import org.jspecify.annotations.NullMarked;
