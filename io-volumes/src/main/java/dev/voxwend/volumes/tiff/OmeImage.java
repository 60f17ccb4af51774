package dev.voxwend.volumes.tiff;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.voxwend.format.Geometry;
import dev.voxwend.volumes.common.LengthUnits;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** One image of an OME description: its axes and calibration, and which pages of this file are its planes. */
final class OmeImage {
    private final int channels;
    private final int slices;
    private final int frames;
    private final @Nullable Geometry calibration;
    private final boolean hasSliceDistance;
    private final List<PageRun> runs = new ArrayList<>();
    private int samplesPerPixel = 1;
    private boolean hasPlanesElsewhere;

    private OmeImage(XMLStreamReader pixels) {
        channels = whole(pixels, "SizeC", 1);
        slices = whole(pixels, "SizeZ", 1);
        frames = whole(pixels, "SizeT", 1);
        calibration = calibration(pixels);
        hasSliceDistance = !text(pixels, "PhysicalSizeZ", "").isEmpty();
    }

    /** Returns the images of a description, but for those that lie wholly in other files. */
    static List<OmeImage> parse(String description) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(description.strip()));
        List<OmeImage> images = new ArrayList<>();
        String ownFile = "";
        while (xml.hasNext()) {
            String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
            if (element.equals("OME")) {
                ownFile = text(xml, "UUID", "");
            } else if (element.equals("Pixels")) {
                images.add(new OmeImage(xml));
            } else if (!images.isEmpty()) {
                images.get(images.size() - 1).take(element, xml, ownFile);
            }
        }
        images.removeIf(image -> image.hasPlanesElsewhere && image.runs.isEmpty());
        return images;
    }

    StackDescription description() {
        // The samples of a colour pixel count as channels, though they share a page.
        return StackDescription.of(channels / samplesPerPixel, slices, frames, calibration, hasSliceDistance);
    }

    /** Returns the numbers, from 0, of this image's pages in the order of its planes. Unlisted ones begin at a default. */
    List<Integer> pages(int firstByDefault, int pagesInFile) {
        long planes = description().images();
        Map<Long, Integer> byPlane = new TreeMap<>();
        for (PageRun run : runs.isEmpty() ? List.of(new PageRun(firstByDefault, 0, Integer.MAX_VALUE)) : runs) {
            for (int i = 0; i < run.count() && i < pagesInFile - run.page() && run.plane() + i < planes; i++) {
                byPlane.put(run.plane() + i, run.page() + i);
            }
        }
        return byPlane.values().stream().distinct().toList();
    }

    private void take(String element, XMLStreamReader xml, String ownFile) throws XMLStreamException {
        switch (element) {
            case "Channel" -> samplesPerPixel = Math.max(1, whole(xml, "SamplesPerPixel", 1));
            case "TiffData" -> {
                // An image with more than one of these axes is refused, so their sum is the number of the plane.
                long plane = (long) whole(xml, "FirstZ", 0) + whole(xml, "FirstC", 0) + whole(xml, "FirstT", 0);
                int count = whole(xml, "PlaneCount", text(xml, "IFD", "").isEmpty() ? Integer.MAX_VALUE : 1);
                runs.add(new PageRun(whole(xml, "IFD", 0), plane, count));
            }
            case "UUID" -> {
                if (!runs.isEmpty()
                        && !ownFile.isEmpty()
                        && !xml.getElementText().strip().equals(ownFile)) {
                    runs.remove(runs.size() - 1);
                    hasPlanesElsewhere = true;
                }
            }
            default -> {}
        }
    }

    private static @Nullable Geometry calibration(XMLStreamReader pixels) {
        String unit = unit(pixels, "X");
        double[] spacing = {1, 1, 1};
        boolean stated = false;
        for (int i = 0; i < spacing.length; i++) {
            String axis = "XYZ".substring(i, i + 1);
            Double size = Doubles.tryParse(text(pixels, "PhysicalSize" + axis, ""));
            if (size != null) {
                spacing[i] = LengthUnits.convert(size, unit(pixels, axis), unit);
                stated = true;
            }
        }
        return stated && LengthUnits.areSpacings(spacing)
                ? Geometry.spaced(spacing[0], spacing[1], spacing[2]).withUnit(unit)
                : null;
    }

    private static String unit(XMLStreamReader pixels, String axis) {
        return LengthUnits.symbol(text(pixels, "PhysicalSize" + axis + "Unit", "um"));
    }

    private static int whole(XMLStreamReader xml, String attribute, int whenAbsent) {
        Integer number = Ints.tryParse(text(xml, attribute, ""));
        return number == null || number < 0 ? whenAbsent : number;
    }

    private static String text(XMLStreamReader xml, String attribute, String whenAbsent) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), whenAbsent);
    }

    private record PageRun(int page, long plane, int count) {}
}
