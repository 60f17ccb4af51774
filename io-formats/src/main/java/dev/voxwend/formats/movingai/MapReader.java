package dev.voxwend.formats.movingai;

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

    static LandAndWater read(TextInput input, String expected) throws IOException {
        input.seekWord();
        return switch (input.peekWord().toLowerCase(Locale.ROOT)) {
            case "type" -> octile(input);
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

    private static LandAndWater octile(TextInput input) throws IOException {
        input.keyword("type");
        String type = input.seekWord() ? input.peekWord().toLowerCase(Locale.ROOT) : "";
        if (type.equals("patch")) {
            throw input.fault("these are the patches of a changing map; give the scenario that names this file");
        }
        boolean cornerType = type.equals("octile-corner");
        input.keyword(cornerType ? type : "octile");
        Box box = size(input);
        beginRows(input);
        Grid heights = cornerType && input.hasMore() && Character.isDigit(input.peek()) ? heights(input, box) : null;
        GridBuilder land = Grid.builder(box);
        OctileRows rows = new OctileRows(input, box);
        rows.read(land);
        if (input.seekCase()) {
            throw input.expected("the end of the map after " + Wording.count(box.sizeY(), "row"));
        }
        Movement own = MovingAiFormat.movement();
        Grid water = rows.water == null ? null : rows.water.build();
        if (heights == null) {
            return new LandAndWater(land.build(), water, cornerType ? own.withCorners(Corners.CUT) : own);
        }
        Box cells = Box.sized(box.sizeX() - 1, box.sizeY() - 1, 1);
        return new LandAndWater(
                land.build().crop(cells),
                water == null ? null : water.crop(cells),
                heights.hasTypes()
                        ? own.withRule(new Cliffs(heights, rows.ramps().build()))
                        : own);
    }

    /**
     * HOG2 saves a map of hills with a digit for the height of each corner, and then the usual rows. The sizes count
     * corners, so the last row and column hold no cells.
     *
     * @return a grid whose types are the heights, or one without types if the map is flat
     */
    private static Grid heights(TextInput input, Box corners) throws IOException {
        if (corners.sizeX() < 2 || corners.sizeY() < 2) {
            throw input.fault("a map with heights needs 2 x 2 corners or more");
        }
        GridBuilder heights = Grid.builder(corners);
        new RowReader(input, "0123456789") {
            @Override
            protected boolean isOpen(int symbol, int x, int y, int z) {
                heights.type(x, y, z, symbol - '0');
                return true;
            }
        }.read(heights);
        // The reader takes a 0 as open and a 1 as a wall, and asks only about the other digits.
        Grid read = heights.build();
        boolean flat = true;
        for (int y = 0; y < corners.sizeY(); y++) {
            for (int x = 0; x < corners.sizeX(); x++) {
                heights.type(x, y, 0, read.isOpen(x, y, 0) ? read.type(x, y, 0) : 1);
                flat &= read.isOpen(x, y, 0) == read.isOpen(0, 0, 0) && read.type(x, y, 0) == read.type(0, 0, 0);
            }
        }
        return flat ? Grid.builder(corners).build() : heights.build();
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
        private final TextInput input;
        private @Nullable GridBuilder water;
        private @Nullable GridBuilder ramps;

        OctileRows(TextInput input, Box bounds) {
            super(input, ".@GOSTW");
            this.bounds = bounds;
            this.input = input;
        }

        /** Returns the cells in lower case as open ones. In a map with heights, those are its ramps. */
        GridBuilder ramps() {
            if (ramps == null) {
                ramps = Grid.builder(bounds).block(bounds);
            }
            return ramps;
        }

        @Override
        protected boolean isOpen(int symbol, int x, int y, int z) throws IOException {
            if (Character.isLowerCase(input.peek())) {
                ramps().open(x, y, z);
            }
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
