/** What the built-in formats share: reading bytes, turning values into cells, and checking what a writer can hold. */
@NullMarked
package dev.voxwend.internal.io;

import org.jspecify.annotations.NullMarked;
