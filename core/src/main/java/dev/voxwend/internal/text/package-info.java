/** The ways of writing numbers and JSON that Voxwend's own modules share. This is not API. */
@NullMarked
package dev.voxwend.internal.text;

import org.jspecify.annotations.NullMarked;
