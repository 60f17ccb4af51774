/** What the formats of the programming contests have in common. */
@NullMarked
package dev.voxwend.formats.contest;

import org.jspecify.annotations.NullMarked;
