/**
 * A walker's moves in a lazy world, compiled once and kept for every later search. Not API.
 *
 * <p>A <em>place</em> is a cell that the walker can occupy, and its <em>fan</em> is the list of its moves. Working a fan
 * out from the blocks takes ten times as long as following it, so the world keeps the fans, in {@code AtlasColumn}s of 16 by
 * 16 cells and any height. Most take one {@code long} there, by the codes of a {@code MovePalette}.
 *
 * <p>An {@code Atlas} is the columns of one kind of walker, and {@code Atlases} holds all of a
 * world's within one limit on memory. A search goes through an {@code AtlasReader}, which compiles what is missing and
 * patches what an edit has outdated.
 *
 * <p>The first row and the first file of each column are <em>borders</em>, which divide the land into squares. Where
 * searches cross often, each border place gets {@code Shortcuts} to the other borders of its squares, so that a {@code
 * Walk} can leave out all the places between. {@code BorderTables} decides when, and a {@code TableMaker} works them out.
 *
 * <p>Here {@code a} and {@code b} are the two level coordinates, and {@code h} is the height.
 */
@NullMarked
package dev.voxwend.internal.atlas;

import org.jspecify.annotations.NullMarked;
