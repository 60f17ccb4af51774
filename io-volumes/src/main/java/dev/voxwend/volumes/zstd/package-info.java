/**
 * A decoder of Zstandard, as RFC 8878 defines it, but for dictionaries. The libraries for Java 17 need either native code
 * or {@code sun.misc.Unsafe}, and newer runtimes warn of both.
 */
@NullMarked
package dev.voxwend.volumes.zstd;

import org.jspecify.annotations.NullMarked;
