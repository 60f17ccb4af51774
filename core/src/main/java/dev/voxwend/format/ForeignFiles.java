package dev.voxwend.format;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Knows some files that no format here reads, so that the user hears how to convert them and not a list of formats. */
final class ForeignFiles {
    private static final String DICOM =
            "this is DICOM, which is not read; convert the series to NIfTI, as with dcm2niix, or to NRRD in 3D Slicer";
    private static final int DICOM_PREAMBLE = 128;

    private ForeignFiles() {}

    /** Refuses a file that is known to need a converter. */
    static void refuse(Source file) throws IOException {
        String head = new String(file.head(lines -> true), StandardCharsets.ISO_8859_1);
        String name = file.name().toLowerCase(Locale.ROOT);
        if (head.startsWith("DICM", DICOM_PREAMBLE) || name.endsWith(".dcm")) {
            throw new FormatException(file.name(), DICOM);
        }
        if (head.startsWith("\u0089HDF")) {
            throw new FormatException(
                    file.name(),
                    "this is HDF5, which is not read; load the dataset with h5py and save it with numpy.save");
        }
        boolean mesh = head.startsWith("ply\n")
                || head.startsWith("ply\r")
                || head.startsWith("solid ")
                || head.startsWith("glTF");
        for (String ending : List.of(".stl", ".obj", ".ply", ".gltf", ".glb", ".off", ".dae", ".fbx", ".vtp")) {
            mesh |= name.endsWith(ending);
        }
        if (mesh) {
            throw new FormatException(
                    file.name(),
                    "this is a mesh, which has no cells; voxelise it first, as with binvox or trimesh's voxelized()");
        }
    }

    /** Refuses a folder that is known to need a converter. */
    static void refuseFolder(Source folder) throws IOException {
        List<String> names = folder.fileNames();
        if (names.stream().anyMatch(name -> name.matches("(.*/)?(\\.zarray|\\.zgroup|zarr\\.json)"))) {
            throw new FormatException(
                    folder.name(),
                    "this is a Zarr store, which is not read; load the array with zarr.open and save it with numpy.save");
        }
        // The slices of a series often have no ending, so the first is looked into.
        Optional<String> first =
                names.stream().filter(name -> !name.startsWith(".")).sorted().findFirst();
        if (first.isPresent()) {
            try (Source slice = folder.inside(first.get())) {
                if (!slice.isFolder()
                        && new String(slice.head(), StandardCharsets.ISO_8859_1).startsWith("DICM", DICOM_PREAMBLE)) {
                    throw new FormatException(folder.name(), DICOM);
                }
            }
        }
    }
}
