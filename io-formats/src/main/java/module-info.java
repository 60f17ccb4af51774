/**
 * The text formats. They are found through {@link dev.voxwend.format.Formats}, so nothing is
 * exported.
 */
module dev.voxwend.formats {
    requires com.google.common;
    requires dev.voxwend.core;

    provides dev.voxwend.format.FormatProvider with
            dev.voxwend.formats.hdu.HduFormat,
            dev.voxwend.formats.hdu1253.Hdu1253Format,
            dev.voxwend.formats.hdu2102.Hdu2102Format,
            dev.voxwend.formats.matrix.MatrixFormat,
            dev.voxwend.formats.maze.MazeFormat,
            dev.voxwend.formats.movingai.MovingAiFormat,
            dev.voxwend.formats.poj.PojFormat;
}
