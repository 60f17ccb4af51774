package dev.voxwend.volumes.octomap;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.volumes.common.HeaderFields;
import dev.voxwend.volumes.common.Occupancy;
import dev.voxwend.volumes.common.Placement;
import java.io.IOException;

/** OctoMap's binary trees. The grid is the box around the known cells. */
public final class OctoMapFormat extends SingleGridFormat {
    private static final String MAGIC = "# Octomap OcTree";

    /** Makes the provider. */
    public OctoMapFormat() {
        super("octomap", "OctoMap's .bt trees: 0 free, 1 occupied, 2 unknown");
    }

    @Override
    public boolean recognises(byte[] head) {
        return text(head).startsWith(MAGIC);
    }

    /** The first trees had no text: the number 3, and then the resolution as a double. */
    @Override
    public boolean resembles(byte[] head) {
        return occurs("(?s)\\A\\x03\\x00{3}.{7}[\\x3F\\x40]", text(head));
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        if (resembles(source.head())) {
            throw new FormatException(source.name(), "this is an old OctoMap tree; update it with convert_octree");
        }
        VolumeInput input = VolumeInput.of(source);
        HeaderFields fields = new HeaderFields(input);
        String first = fields.nextFilledLine();
        if (!first.startsWith(MAGIC + " binary file")) {
            throw input.fault(
                    first.startsWith(MAGIC)
                            ? "this is a full OctoMap tree (.ot); make a .bt of it with convert_octree"
                            : "this is not an OctoMap file, which begins with " + MAGIC);
        }
        fields.readUpToData();
        double size = fields.numbers("res", 1)[0];
        Octree tree = new Octree(input, fields.integer("size", 1, Integer.MAX_VALUE));
        input.finish("the tree");
        Cell least = tree.bounds().min();
        Placement placement = Placement.of(
                source.name(),
                () -> Geometry.spaced(size, size, size)
                        .withOrigin(
                                new Point((least.x() + 0.5) * size, (least.y() + 0.5) * size, (least.z() + 0.5) * size))
                        .withUnit("m"));
        Box box = tree.bounds();
        GridBuilder grid = VolumeBuilder.openGrid(source.name(), box.sizeX(), box.sizeY(), box.sizeZ());
        VolumeBuilder volume = new VolumeBuilder(source.name(), grid, SampleType.UINT8, options);
        GridBuilder unknown = Grid.builder(grid.bounds());
        tree.putInto(volume, unknown);
        return placement.applyTo(Occupancy.withUnknown(volume.finish(), unknown.build()));
    }
}
