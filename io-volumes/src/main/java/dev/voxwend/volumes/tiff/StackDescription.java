package dev.voxwend.volumes.tiff;

import com.google.common.math.LongMath;
import dev.voxwend.format.Geometry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a page's description says of the stack that it begins. TIFF itself knows only a list of pages, so ImageJ, OME and
 * tifffile each note there how many there are and what they stand for.
 */
final class StackDescription {
    private static final Pattern SHAPE = Pattern.compile("\"shape\": ?\\[([\\d, ]{1,200})]");
    private static final Pattern SIDE = Pattern.compile("\\d{1,18}");

    private final List<String> axes = new ArrayList<>();
    private long images = 1;
    private boolean notDepth;
    private boolean colour;
    private boolean lacksSliceDistance;
    private boolean mayHaveOneDirectory;
    private boolean hasShape;
    private boolean oneColumn;
    private boolean channelsMayBeAnAxis;
    private @Nullable Geometry calibration;

    private StackDescription() {}

    /** Reads what ImageJ or tifffile wrote, if either did. */
    static StackDescription of(ImageDirectory first) throws IOException {
        String text = first.text(TiffTag.IMAGE_DESCRIPTION);
        StackDescription stack = new StackDescription();
        if (text.startsWith("ImageJ=")) {
            long channels = numberAfter("\nchannels=", text);
            stack.addNamedAxes(channels, numberAfter("\nslices=", text), numberAfter("\nframes=", text));
            stack.images = Math.max(stack.images, numberAfter("\nimages=", text));
            stack.colour = channels > 1 && (text.contains("\nmode=composite") || text.contains("\nmode=color"));
            stack.mayHaveOneDirectory = true;
            stack.calibration = ImageJCalibration.read(text, first).orElse(null);
        } else if (text.startsWith("{")) {
            stack.addShape(text, first);
            stack.mayHaveOneDirectory = text.contains("\"truncated\": true");
        }
        return stack;
    }

    /** Takes what OME says of an image. */
    static StackDescription of(
            long channels, long slices, long frames, @Nullable Geometry calibration, boolean hasSliceDistance) {
        StackDescription stack = new StackDescription();
        stack.lacksSliceDistance = !hasSliceDistance;
        stack.addNamedAxes(channels, slices, frames);
        stack.calibration = calibration;
        return stack;
    }

    /** Returns the number of images that the stack should have, or 1 if nothing is said. */
    long images() {
        return images;
    }

    /** Returns whether the images may follow the first back to back, without directories of their own. */
    boolean mayHaveOneDirectory() {
        return mayHaveOneDirectory;
    }

    /** Returns whether the pages are anything but one run of grey images. */
    boolean isHyperstack() {
        return axes.size() > 1 || colour;
    }

    /** Returns whether the pages are said to be channels or moments. */
    boolean isNotDepth() {
        return notDepth;
    }

    /** Returns whether tifffile began an array here. */
    boolean hasShape() {
        return hasShape;
    }

    /** Returns whether the page is a volume one cell wide, with a row for each level, as tifffile saves one. */
    boolean isOneColumn() {
        return oneColumn;
    }

    /** Returns whether this is an array of three sides, of which tifffile took one for the channels. */
    boolean channelsMayBeAnAxis() {
        return channelsMayBeAnAxis;
    }

    /** Returns whether the calibration is that of a page alone. ImageJ leaves the distance out only if it is 1. */
    boolean lacksSliceDistance() {
        return lacksSliceDistance;
    }

    Optional<Geometry> calibration() {
        return Optional.ofNullable(calibration);
    }

    /** Returns words such as {@code 2 channels x 30 slices}. */
    String axes() {
        return String.join(" x ", axes);
    }

    private void addNamedAxes(long channels, long slices, long frames) {
        notDepth = channels > 1 || frames > 1;
        addAxis(channels, " channels");
        addAxis(slices, " slices");
        addAxis(frames, " frames");
    }

    private void addShape(String text, ImageDirectory first) throws IOException {
        Matcher shape = SHAPE.matcher(text);
        hasShape = shape.find();
        List<Long> sides = new ArrayList<>();
        for (Matcher side = SIDE.matcher(hasShape ? shape.group(1) : ""); side.find(); ) {
            sides.add(Long.valueOf(side.group()));
        }
        long height = first.number(TiffTag.IMAGE_LENGTH);
        long width = first.number(TiffTag.IMAGE_WIDTH);
        oneColumn = sides.equals(List.of(height, width, 1L)) && !text.matches("(?s).*\"axes\": ?\"YX[SC]\".*");
        if (first.number(TiffTag.SAMPLES_PER_PIXEL, 1) > 1 && sides.size() >= 3) {
            channelsMayBeAnAxis = sides.size() == 3 && !text.matches("(?s).*\"axes\": ?\"(YXS|SYX)\".*");
            sides.remove(sides.size() - (PageLayout.hasSeparatePlanes(first) ? 3 : 1));
        }
        // The page's own sides are the last, but tifffile may have dropped sides of 1 after them.
        int page = sides.size() - 2;
        while (page >= 0 && !(sides.get(page) == height && sides.get(page + 1) == width)) {
            page--;
        }
        for (int i = 0; i < page; i++) {
            addAxis(sides.get(i), "");
        }
    }

    private void addAxis(long size, String unit) {
        if (size > 1) {
            axes.add(size + unit);
            images = LongMath.saturatedMultiply(images, size);
        }
    }

    private static long numberAfter(String key, String text) {
        Matcher number = Pattern.compile(key + "(\\d{1,18})").matcher(text);
        return number.find() ? Long.parseLong(number.group(1)) : 1;
    }
}
