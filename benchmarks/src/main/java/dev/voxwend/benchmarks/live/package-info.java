/** Walkers and crowds in a lazy world of real Minecraft terrain, against the release. */
@NullMarked
package dev.voxwend.benchmarks.live;

import org.jspecify.annotations.NullMarked;
