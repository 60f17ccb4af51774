package dev.voxwend.formats.movingai;

import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.text.RowReader;
import dev.voxwend.formats.text.TextInput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a whole map of either kind, or a file of patches. */
final class MapReader {
    private MapReader() {}

    static LandAndWater read(TextInput input, String expected, ReadOptions options) throws IOException {
        input.seekWord();
        return switch (input.peekWord().toLowerCase(Locale.ROOT)) {
            case "type" -> octile(input, options);
            case "voxel" -> voxels(input, false);
            case "rev_voxel" -> voxels(input, true);
            default -> throw input.expected(expected);
        };
    }

    /** Reads the patches of a changing map, in which water is a wall. */
    static List<Grid> readPatches(TextInput input) throws IOException {
        input.keyword("type");
        input.keyword("patch");
        input.keyword("patches");
        long count = input.number("the number of patches", 0, Integer.MAX_VALUE);
        List<Grid> patches = new ArrayList<>();
        while (patches.size() < count) {
            input.keyword("patch");
            input.number("the patch's number", patches.size(), patches.size());
            GridBuilder patch = Grid.builder(size(input));
            beginRows(input);
            new OctileRows(input, patch.bounds()).read(patch);
            patches.add(patch.build());
        }
        if (input.hasMore()) {
            throw input.expected("the end of the file after patch " + (count - 1));
        }
        return patches;
    }

    /** Reads {@code height H} and {@code width W}, in either order. */
    static Box size(TextInput input) throws IOException {
        boolean widthFirst = input.seekWord() && input.peekWord().equalsIgnoreCase("width");
        int first = side(input, widthFirst ? "width" : "height");
        int second = side(input, widthFirst ? "height" : "width");
        return input.grid(widthFirst ? first : second, widthFirst ? second : first, 1)
                .bounds();
    }

    private static LandAndWater octile(TextInput input, ReadOptions options) throws IOException {
        input.keyword("type");
        String type = input.seekWord() ? input.peekWord().toLowerCase(Locale.ROOT) : "";
        if (type.equals("patch")) {
            throw input.fault("these are the patches of a changing map; give the scenario that names this file");
        }
        boolean cornerType = type.equals("octile-corner");
        input.keyword(cornerType ? type : "octile");
        Box box = size(input);
        beginRows(input);
        boolean hasHeights = cornerType && input.hasMore() && Character.isDigit(input.peek());
        if (hasHeights) {
            passHeights(input, box, options);
        }
        GridBuilder land = Grid.builder(box);
        OctileRows rows = new OctileRows(input, box);
        rows.read(land);
        if (input.seekCase()) {
            throw input.expected("the end of the map after " + Wording.count(box.sizeY(), "row"));
        }
        Movement own = MovingAiFormat.movement();
        Grid water = rows.water == null ? null : rows.water.build();
        if (!hasHeights) {
            return new LandAndWater(land.build(), water, cornerType ? own.withCorners(Corners.CUT) : own);
        }
        Box cells = Box.sized(box.sizeX() - 1, box.sizeY() - 1, 1);
        return new LandAndWater(land.build().crop(cells), water == null ? null : water.crop(cells), own);
    }

    /**
     * HOG2 saves a map of hills with a digit for the height of each corner, and then the usual rows. The sizes count
     * corners, so the last row and column hold no cells.
     */
    private static void passHeights(TextInput input, Box corners, ReadOptions options) throws IOException {
        if (corners.sizeX() < 2 || corners.sizeY() < 2) {
            throw input.fault("a map with heights needs 2 x 2 corners or more");
        }
        options.warn(input.here("the heights are passed over, so a cliff is no obstacle"));
        new RowReader(input, "0123456789").read(Grid.builder(corners));
    }

    private static void beginRows(TextInput input) throws IOException {
        input.keyword("map");
        input.endLine("'map'");
    }

    private static int side(TextInput input, String name) throws IOException {
        input.keyword(name);
        return input.side("the " + name, 1);
    }

    private static LandAndWater voxels(TextInput input, boolean listsOpenCells) throws IOException {
        input.word();
        int sizeX = input.side("the size X", 1);
        int sizeY = input.side("the size Y", 1);
        int sizeZ = input.side("the size Z", 1);
        input.endLine("the sizes X Y Z");
        GridBuilder grid = input.grid(sizeX, sizeY, sizeZ);
        if (listsOpenCells) {
            grid.block(grid.bounds());
        }
        while (input.seekCase()) {
            int x = input.coordinate("the voxel's x", sizeX);
            int y = input.coordinate("the voxel's y", sizeY);
            int z = input.coordinate("the voxel's z", sizeZ);
            input.endLine("x y z");
            if (listsOpenCells) {
                grid.open(x, y, z);
            } else {
                grid.block(x, y, z);
            }
        }
        return new LandAndWater(grid.build(), null, MovingAiFormat.movement());
    }

    private static final class OctileRows extends RowReader {
        private final Box bounds;
        private @Nullable GridBuilder water;

        OctileRows(TextInput input, Box bounds) {
            super(input, ".@GOSTW");
            this.bounds = bounds;
        }

        @Override
        protected boolean isOpen(int symbol, int x, int y, int z) {
            if (symbol == 'W') {
                if (water == null) {
                    water = Grid.builder(bounds).block(bounds);
                }
                water.open(x, y, z);
            }
            return symbol == 'G' || symbol == 'S';
        }
    }
}
