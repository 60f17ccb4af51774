/** The {@code metaimage} format. */
@NullMarked
package dev.voxwend.volumes.metaimage;

import org.jspecify.annotations.NullMarked;
