package dev.voxwend.volumes.ros;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.NamedFile;
import dev.voxwend.volumes.common.Occupancy;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.image.Colours;
import dev.voxwend.volumes.image.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The maps of ROS's map_server: a YAML file that names an image, and says where it lies and how to read it. */
public final class RosFormat extends SingleGridFormat {
    private static final String IMAGE = "(?m)(^|[{,])\\h*[\"']?image[\"']?\\h*:";
    private static final String RESOLUTION = "(?m)(^|[{,])\\h*[\"']?(resolution|origin)[\"']?\\h*:";

    /** Makes the provider. */
    public RosFormat() {
        super("ros", "a ROS map's YAML file and its image: 0 free, 1 occupied, 2 unknown");
    }

    @Override
    public boolean recognises(byte[] head) {
        String text = headerText(head);
        return text.indexOf(0) < 0 && occurs(IMAGE, text) && occurs(RESOLUTION, text);
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        MapDescription map = new MapDescription(source);
        BufferedImage image;
        try (Source file = NamedFile.open(source, map.image, options)) {
            image = Picture.decode(file);
        }
        int width = image.getWidth();
        int height = image.getHeight();
        Placement placement = Placement.of(source.name(), () -> map.geometry(height));
        GridBuilder grid = VolumeBuilder.openGrid(source.name(), width, height, 1);
        VolumeBuilder volume = new VolumeBuilder(source.name(), grid, SampleType.UINT8, options);
        GridBuilder unknown = Grid.builder(grid.bounds());
        ByteBuffer row = ByteBuffer.allocate(width);
        for (int y = 0; y < height; y++) {
            int[] colours = Colours.ofRow(image, y);
            for (int x = 0; x < width; x++) {
                boolean opaque = Colours.alpha(colours[x]) == Colours.FULL;
                row.put(x, (byte) (opaque ? map.occupancy(Colours.luma(colours[x])) : Occupancy.UNKNOWN));
                if (row.get(x) != Occupancy.UNKNOWN) {
                    unknown.block(x, y, 0);
                }
            }
            volume.putRow(0, y, 0, row, 0, width);
        }
        Problem flat = volume.finish()
                .asPlane()
                .withPicture(y -> Arrays.stream(Colours.ofRow(image, y))
                        .map(colour -> colour & 0xFFFFFF)
                        .toArray());
        return placement.applyTo(Occupancy.withUnknown(flat, unknown.build()));
    }
}
