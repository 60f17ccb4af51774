/** Not API: runs a program on one input, within limits of time and output. */
@NullMarked
package dev.voxwend.stress.run;

import org.jspecify.annotations.NullMarked;
