/** What mazes share, whether drawn in text or in a picture. Not API. */
@NullMarked
package dev.voxwend.internal.maze;

import org.jspecify.annotations.NullMarked;
