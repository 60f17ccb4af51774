package dev.voxwend.volumes.tiff;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import java.io.IOException;
import java.util.List;

class TiffConformanceTest extends FormatConformance {
    @Override
    protected FormatProvider provider() {
        return new TiffFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        return List.of(
                TiffFiles.byImageIo("LZW", 8, false),
                TiffFiles.byImageIo("PackBits", 16, true),
                TiffFiles.byImageIo("Deflate", 32, true),
                TiffFiles.byImageIo("CCITT T.6", 1, false),
                TiffFiles.imageJ("images=3\nslices=3", 3));
    }
}
