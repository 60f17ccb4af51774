package dev.voxwend.volumes.image;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.volumes.common.Slice;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A picture as it looks on paper: a colour and a grey level for each pixel, with no transparency left. */
final class Appearance implements Slice {
    /** A level that takes less than this fraction of an area is its ruling, or a blurred edge. */
    private static final double LEAST_SHADE = 0.25;

    /** Two shades differ by at least this fraction of white. */
    private static final double LEAST_CONTRAST = 0.0625;

    private final BufferedImage image;
    private final boolean deep;
    private final boolean onWhite;
    private final char[][] greys;

    /** Colour above this row belongs to a window, and not to what it shows. */
    private final int top;

    Appearance(BufferedImage image) {
        this.image = image;
        deep = image.getSampleModel().getSampleSize(0) == Short.SIZE
                && !(image.getColorModel() instanceof IndexColorModel);
        onWhite = !image.getColorModel().hasAlpha() || hasDarkInk();
        greys = new char[image.getHeight()][];
        Arrays.setAll(greys, deep ? this::deepGreys : this::lumas);
        top = mayHaveColour() ? TitleBar.endIn(this) : 0;
    }

    /** A drawing that is all light would vanish on white, so its paper is black. */
    private boolean hasDarkInk() {
        return IntStream.range(0, height())
                .flatMap(y -> Arrays.stream(Colours.ofRow(image, y)))
                .anyMatch(colour -> Colours.alpha(colour) > 0
                        && Math.max(Colours.red(colour), Colours.green(colour)) <= Colours.FULL * 3 / 4);
    }

    @Override
    public int width() {
        return image.getWidth();
    }

    @Override
    public int height() {
        return image.getHeight();
    }

    @Override
    public SampleType type() {
        return deep ? SampleType.UINT16 : SampleType.UINT8;
    }

    /** Returns the colours of a row, as {@code 0xRRGGBB}. */
    int[] colours(int y) {
        int[] row = Colours.ofRow(image, y);
        for (int x = 0; x < row.length; x++) {
            int alpha = Colours.alpha(row[x]);
            row[x] = onPaper(Colours.red(row[x]), alpha, Colours.FULL) << 16
                    | onPaper(Colours.green(row[x]), alpha, Colours.FULL) << 8
                    | onPaper(Colours.blue(row[x]), alpha, Colours.FULL);
        }
        return row;
    }

    /** Returns the grid whose open cells are the pixels of some colours. */
    Grid where(IntPredicate chosen) {
        GridBuilder grid = Grid.builder(width(), height(), 1);
        for (int y = 0; y < height(); y++) {
            int[] row = colours(y);
            for (int x = 0; x < row.length; x++) {
                if (y < top || !chosen.test(row[x])) {
                    grid.block(x, y, 0);
                }
            }
        }
        return grid.build();
    }

    /** Returns the hues that occur in strength. */
    Set<Hue> hues() {
        Set<Hue> hues = EnumSet.noneOf(Hue.class);
        for (int y = top; y < height() && mayHaveColour(); y++) {
            for (int colour : colours(y)) {
                Hue.of(colour, Hue.STRONG_LEAD).ifPresent(hues::add);
            }
        }
        return hues;
    }

    /** Returns the fraction of some pixels that have the commonest hue among them, where grey counts as one. */
    double shareOfCommonestHueIn(Grid pixels) {
        Multiset<Optional<Hue>> hues = HashMultiset.create();
        for (int y = 0; y < height(); y++) {
            int[] row = colours(y);
            for (int x = 0; x < row.length; x++) {
                if (pixels.isOpen(x, y, 0)) {
                    hues.add(Hue.of(row[x], Hue.STRONG_LEAD));
                }
            }
        }
        return (double) hues.elementSet().stream().mapToInt(hues::count).max().orElse(0) / hues.size();
    }

    /** Returns whether two levels that the eye tells apart each take a good part of some pixels. */
    boolean hasTwoShadesIn(Grid pixels) {
        long[] counts = new long[white() + 1];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                counts[greys[y][x]] += pixels.isOpen(x, y, 0) ? 1 : 0;
            }
        }
        double least = LEAST_SHADE * pixels.countOpen();
        IntSummaryStatistics shades = IntStream.range(0, counts.length)
                .filter(grey -> counts[grey] >= least)
                .summaryStatistics();
        return shades.getCount() > 1 && shades.getMax() - shades.getMin() >= LEAST_CONTRAST * white();
    }

    /** Returns whether the picture is stored in a way that allows for more than grey. */
    private boolean mayHaveColour() {
        return image.getRaster().getNumBands() >= 3 || GreySlice.hasColourTable(image);
    }

    @Override
    public void putInto(VolumeBuilder volume, int z) throws FormatException {
        SampleType type = type();
        ByteBuffer row = ByteBuffer.allocate(width() * type.bytes());
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                type.putBits(row, x * type.bytes(), greys[y][x]);
            }
            volume.putRow(0, y, z, row, 0, width());
        }
    }

    int white() {
        return deep ? Character.MAX_VALUE : Colours.FULL;
    }

    int grey(int x, int y) {
        return greys[y][x];
    }

    private char[] lumas(int y) {
        int[] colours = colours(y);
        char[] row = new char[colours.length];
        for (int x = 0; x < row.length; x++) {
            row[x] = (char) Colours.luma(colours[x]);
        }
        return row;
    }

    /** Samples of 16 bits keep all their levels. */
    private char[] deepGreys(int y) {
        int bands = image.getRaster().getNumBands();
        int step = bands >= 3 ? 1 : 0;
        int[] samples = image.getRaster().getPixels(0, y, width(), 1, (int[]) null);
        char[] row = new char[width()];
        for (int x = 0, i = 0; x < row.length; x++, i += bands) {
            int grey = Colours.luma(samples[i], samples[i + step], samples[i + 2 * step]);
            row[x] = (char) onPaper(grey, bands % 2 == 0 ? samples[i + bands - 1] : white(), white());
        }
        return row;
    }

    private int onPaper(int level, int alpha, int full) {
        long paper = onWhite ? full : 0;
        return alpha == full ? level : (int) (((long) level * alpha + paper * (full - alpha) + full / 2) / full);
    }
}
