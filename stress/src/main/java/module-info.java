/** Makes test files for grid problems, and finds a small one that a program fails. Start at {@link dev.voxwend.stress.Stress}. */
module dev.voxwend.stress {
    requires transitive dev.voxwend.core;
    requires com.google.common;

    exports dev.voxwend.stress;
}
