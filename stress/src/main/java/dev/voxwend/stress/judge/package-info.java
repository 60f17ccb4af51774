/** Not API: the cases of a format that has a {@link dev.voxwend.format.Judge}, with their exact answers. */
@NullMarked
package dev.voxwend.stress.judge;

import org.jspecify.annotations.NullMarked;
