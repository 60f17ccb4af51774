/** The grid model, queries and results, and the SPIs through which solvers and formats plug in. */
@SuppressWarnings("module") // The modules that may see the internal packages are built after this one.
module dev.voxwend.core {
    requires com.google.common;
    requires static transitive org.jspecify;

    exports dev.voxwend.analysis;
    exports dev.voxwend.format;
    exports dev.voxwend.generate;
    exports dev.voxwend.grid;
    exports dev.voxwend.move;
    exports dev.voxwend.search;
    exports dev.voxwend.internal.cells to
            dev.voxwend.solvers;
    exports dev.voxwend.internal.io to
            dev.voxwend.formats,
            dev.voxwend.volumes;
    exports dev.voxwend.internal.math to
            dev.voxwend.solvers;
    exports dev.voxwend.internal.maze to
            dev.voxwend.formats,
            dev.voxwend.volumes;
    exports dev.voxwend.internal.text to
            dev.voxwend.stress,
            dev.voxwend.formats,
            dev.voxwend.viewer,
            dev.voxwend.volumes;

    uses dev.voxwend.format.FormatProvider;
    uses dev.voxwend.search.SolverProvider;
}
