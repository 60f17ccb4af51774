/** Draws grids, routes and searches, as a web page or as text. */
@NullMarked
package dev.voxwend.viewer;

import org.jspecify.annotations.NullMarked;
