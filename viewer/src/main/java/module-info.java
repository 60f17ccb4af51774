/** Shows grids, routes and searches, as a web page or as text. Start at {@link dev.voxwend.viewer.Viewer}. */
module dev.voxwend.viewer {
    requires transitive dev.voxwend.core;
    requires com.google.common;

    exports dev.voxwend.viewer;
}
