/** Distance fields as the commands measure and write them. This is not API. */
@NullMarked
package dev.voxwend.internal.field;

import org.jspecify.annotations.NullMarked;
