/** The {@code binvox} format. */
@NullMarked
package dev.voxwend.volumes.binvox;

import org.jspecify.annotations.NullMarked;
