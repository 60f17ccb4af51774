/** Not API: runs a program on file after file, and shrinks and reports the first that it fails, whatever the problem. */
@NullMarked
package dev.voxwend.stress.campaign;

import org.jspecify.annotations.NullMarked;
