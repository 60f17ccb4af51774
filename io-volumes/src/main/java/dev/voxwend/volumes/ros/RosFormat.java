package dev.voxwend.volumes.ros;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.NamedFile;
import dev.voxwend.volumes.common.Placement;
import dev.voxwend.volumes.image.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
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
        Placement placement = Placement.of(source.name(), options, () -> map.geometry(height));
        GridBuilder grid = VolumeBuilder.openGrid(source.name(), width, height, 1);
        VolumeBuilder volume = new VolumeBuilder(source.name(), grid, SampleType.UINT8, options);
        ByteBuffer row = ByteBuffer.allocate(width);
        int bands = image.getRaster().getNumBands();
        int[] pixels = new int[width * bands];
        int[] white = image.getSampleModel().getSampleSize();
        Arrays.setAll(white, band -> (1 << white[band]) - 1);
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(0, y, width, 1, pixels);
            for (int x = 0; x < width; x++) {
                double shade = image.getColorModel() instanceof IndexColorModel table
                        ? shade(table, pixels[x])
                        : shade(pixels, x * bands, white);
                row.put(x, (byte) map.occupancy(shade));
            }
            volume.putRow(0, y, 0, row, 0, width);
        }
        return placement.applyTo(volume.finish().asPlane());
    }

    /** Returns the mean of a pixel's colours from 0 to 255, or NaN if it is not opaque. */
    private static double shade(int[] pixels, int first, int[] white) {
        int colours = white.length >= 3 ? 3 : 1;
        double sum = 0;
        for (int band = 0; band < colours; band++) {
            sum += 255.0 * pixels[first + band] / white[band];
        }
        return white.length > colours && pixels[first + colours] != white[colours] ? Double.NaN : sum / colours;
    }

    private static double shade(IndexColorModel table, int index) {
        return table.getAlpha(index) < 255
                ? Double.NaN
                : (table.getRed(index) + table.getGreen(index) + table.getBlue(index)) / 3.0;
    }
}
