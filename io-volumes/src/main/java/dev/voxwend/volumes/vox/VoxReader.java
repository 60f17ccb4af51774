package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.Kind;
import dev.voxwend.format.Source;
import dev.voxwend.volumes.vox.SceneGraph.Placement;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts a file's chunks into models and a scene. Palettes, materials, cameras and unknown chunks are passed over. */
final class VoxReader {
    private static final int HEADER_BYTES = 20;
    private static final int PALETTE_SIZE = 256;

    private VoxReader() {}

    static Problem read(Source source, ReadOptions options) throws IOException {
        ChunkReader main = mainChunk(source);
        List<VoxelModel> models = new ArrayList<>();
        SceneGraph scene = new SceneGraph();
        int[] shown = IntStream.range(0, PALETTE_SIZE).toArray();
        while (main.hasMore()) {
            ChunkReader chunk = main.nextChunk();
            switch (chunk.id) {
                case "SIZE" -> {
                    ChunkReader list = main.hasMore() ? main.nextChunk() : chunk;
                    if (!list.id.equals("XYZI")) {
                        throw chunk.fault("has no XYZI chunk after it");
                    }
                    models.add(new VoxelModel(chunk, list));
                }
                case "XYZI" -> throw chunk.fault("has no SIZE chunk before it");
                case "nTRN", "nGRP", "nSHP" -> scene.addNode(chunk);
                case "LAYR" -> scene.addLayer(chunk);
                case "IMAP" -> shown = shownIndices(source.name(), chunk, options);
                default -> {}
            }
        }
        List<Placement> placements = models.isEmpty() ? List.of() : scene.place(models, main);
        if (placements.isEmpty()) {
            throw new FormatException(
                    source.name(), "the file has no " + (models.isEmpty() ? "" : "visible ") + "model");
        }
        if (scene.isAnimated()) {
            options.warn(source.name() + ": this is an animation, and only its first frame is read");
        }
        if (scene.hidesSomething()) {
            options.warn(source.name() + ": hidden objects and layers are left out");
        }
        return new SceneGrid(source.name(), placements, shown, options).toProblem();
    }

    /**
     * Returns, for each stored palette index, the one that MagicaVoxel shows. They differ once colours have been dragged
     * about. The chunk lists the stored index of each place in the palette, from 1, and ends with that of no voxel.
     */
    private static int[] shownIndices(String source, ChunkReader chunk, ReadOptions options) throws FormatException {
        int[] shown = new int[PALETTE_SIZE];
        for (int place = 1; place < PALETTE_SIZE && chunk.hasMore(); place++) {
            shown[chunk.nextBytes(1).get() & 0xFF] = place;
        }
        if (IntStream.range(1, PALETTE_SIZE).anyMatch(stored -> shown[stored] == 0)) {
            if (Stream.of(Kind.OPEN_CELLS, Kind.WEIGHTS, Kind.CELL_TYPES).anyMatch(options::has)) {
                throw new FormatException(
                        source, "the IMAP chunk does not list each palette index, so cells cannot be chosen by theirs");
            }
            return IntStream.range(0, PALETTE_SIZE).toArray();
        }
        return shown;
    }

    private static ChunkReader mainChunk(Source source) throws IOException {
        byte[] head = source.stream().readNBytes(HEADER_BYTES);
        if (head.length < HEADER_BYTES) {
            throw new FormatException(source.name(), "the file is truncated: it ends inside the header");
        }
        ByteBuffer header = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
        if (!new String(head, 8, 4, StandardCharsets.ISO_8859_1).equals("MAIN") || header.getInt(12) != 0) {
            throw new FormatException(source.name(), "expected a MAIN chunk with no content of its own at byte 8");
        }
        long size = Integer.toUnsignedLong(header.getInt(16));
        String claim = "the MAIN chunk claims " + size + " bytes";
        if (size > VoxWriter.MOST_BYTES) {
            throw new FormatException(source.name(), claim + ", past the limit of 2 GB");
        }
        // This takes memory only as bytes arrive.
        byte[] content = source.stream().readNBytes((int) size);
        if (content.length < size) {
            throw new FormatException(
                    source.name(), "the file is truncated: " + claim + ", but only " + content.length + " follow");
        }
        if (source.stream().read() >= 0) {
            throw new FormatException(source.name(), claim + ", but more follow");
        }
        return new ChunkReader(source.name(), "MAIN", 8, ByteBuffer.wrap(content));
    }
}
