/** The {@code nrrd} format. */
@NullMarked
package dev.voxwend.volumes.nrrd;

import org.jspecify.annotations.NullMarked;
