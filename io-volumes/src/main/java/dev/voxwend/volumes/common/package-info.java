/** What the volume formats share: sample types, the step from values to open cells, and the step back. */
@NullMarked
package dev.voxwend.volumes.common;

import org.jspecify.annotations.NullMarked;
