/** Not API: the cases of a problem that a layout file describes. */
@NullMarked
package dev.voxwend.stress.layout;

import org.jspecify.annotations.NullMarked;
