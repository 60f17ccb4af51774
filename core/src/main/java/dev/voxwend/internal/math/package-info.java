/** The allowances for rounding that Voxwend's own modules share. This is not API. */
@NullMarked
package dev.voxwend.internal.math;

import org.jspecify.annotations.NullMarked;
