/** The {@code nifti} format. */
@NullMarked
package dev.voxwend.volumes.nifti;

import org.jspecify.annotations.NullMarked;
