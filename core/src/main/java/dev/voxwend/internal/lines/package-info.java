/** Writers of routes and skeletons for other programs to draw. This is not API. */
@NullMarked
package dev.voxwend.internal.lines;

import org.jspecify.annotations.NullMarked;
