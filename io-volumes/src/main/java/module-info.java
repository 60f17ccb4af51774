/**
 * The formats of volumes and pictures. They are found through {@link dev.voxwend.format.Formats}, so nothing is
 * exported.
 */
module dev.voxwend.volumes {
    requires com.google.common;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.pnm;
    requires com.twelvemonkeys.imageio.tiff;
    requires dev.voxwend.core;
    requires java.desktop;
    requires org.snakeyaml.engine;

    provides dev.voxwend.format.FormatProvider with
            dev.voxwend.volumes.binvox.BinvoxFormat,
            dev.voxwend.volumes.image.ImageFormat,
            dev.voxwend.volumes.metaimage.MetaImageFormat,
            dev.voxwend.volumes.nifti.NiftiFormat,
            dev.voxwend.volumes.npy.NpyFormat,
            dev.voxwend.volumes.npz.NpzFormat,
            dev.voxwend.volumes.nrrd.NrrdFormat,
            dev.voxwend.volumes.octomap.OctoMapFormat,
            dev.voxwend.volumes.raw.RawFormat,
            dev.voxwend.volumes.ros.RosFormat,
            dev.voxwend.volumes.tiff.TiffFormat,
            dev.voxwend.volumes.vox.VoxFormat;
}
