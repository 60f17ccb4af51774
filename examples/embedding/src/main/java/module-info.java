/** A program that embeds Voxwend. */
module com.example.mobs {
    requires dev.voxwend.core;
    requires dev.voxwend.formats;
    requires dev.voxwend.solvers;
    requires dev.voxwend.viewer;
}
