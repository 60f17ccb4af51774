/** Mobs that chase a player on a Minestom server. {@link com.example.chase.Routes} is all that joins Voxwend to it. */
@NullMarked
package com.example.chase;

import org.jspecify.annotations.NullMarked;
