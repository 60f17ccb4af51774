/** The {@code vox} format. */
@NullMarked
package dev.voxwend.volumes.vox;

import org.jspecify.annotations.NullMarked;
