/**
 * TIFF stacks. Libraries unpack Deflate and fax blocks, and this package reads the layout around them.
 *
 * <p>TwelveMonkeys 3.12 cannot be given the whole file. It has no Zstandard or 64-bit integers, and misreads the tiles
 * that GDAL leaves out. It knows nothing of the descriptions in which ImageJ, OME and tifffile keep a stack's depth,
 * series and calibration. It also allocates a whole page on the word of its header, where a volume must stream.
 */
@NullMarked
package dev.voxwend.volumes.tiff;

import org.jspecify.annotations.NullMarked;
