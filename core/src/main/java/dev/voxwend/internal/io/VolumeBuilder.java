package dev.voxwend.internal.io;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.nio.ByteBuffer;
import java.util.List;

/** Turns lines of samples into a grid as they are read, so that the samples are never all in memory. */
public final class VolumeBuilder {
    private final String source;
    private final GridBuilder grid;
    private final SampleType type;
    private final Classifier classifier;
    private final CellRule rule;
    private final boolean readsWeights;
    private final boolean readsTypes;

    // Neighbouring samples are mostly equal, so the last one's type is remembered.
    private long lastBits;
    private int lastCellType;

    private final MarkedEnds ends;

    private long backgroundBits;
    private long backgroundCells;

    /** Begins to fill a grid from {@link #openGrid}. */
    public VolumeBuilder(String source, GridBuilder grid, SampleType type, ReadOptions options) {
        this(source, grid, type, CellRule.of(options));
    }

    /** Begins to fill a grid from samples that are scaled, or that may be marked as missing. */
    public VolumeBuilder(String source, GridBuilder grid, SampleType type, CellRule rule) {
        this.source = source;
        this.grid = grid;
        this.type = type;
        classifier = new Classifier(type, rule);
        this.rule = rule;
        readsWeights = rule.options().readsWeights();
        readsTypes = rule.options().hasTypedValues() || rule.options().hasEnds();
        ends = new MarkedEnds(source, rule, type);
        lastCellType = rule.cellType(type, 0);
    }

    /** Starts a grid of the size that a file claims, which takes memory only as cells are set. */
    public static GridBuilder openGrid(String source, long sizeX, long sizeY, long sizeZ) throws FormatException {
        String volume = "a volume of " + sizeX + " x " + sizeY + " x " + sizeZ;
        if (Math.min(sizeX, Math.min(sizeY, sizeZ)) < 1) {
            throw new FormatException(source, volume + " has no cells");
        }
        if (Math.max(sizeX, Math.max(sizeY, sizeZ)) > Grid.MAX_SIDE) {
            throw new FormatException(source, volume + " is past the size limit of " + Grid.MAX_SIDE + " a side");
        }
        try {
            return Grid.builder((int) sizeX, (int) sizeY, (int) sizeZ);
        } catch (IllegalArgumentException tooLarge) {
            throw new FormatException(source, String.valueOf(tooLarge.getMessage()));
        }
    }

    /** Takes the samples of the cells from x, y, z on along x. The pieces of one row must come from left to right. */
    public void putRow(int x, int y, int z, ByteBuffer samples, int index, int count) throws FormatException {
        int endOfRun = 0;
        for (int done = 0; done < count; done += Long.SIZE) {
            int first = index + done * type.bytes();
            if (done >= endOfRun) {
                endOfRun = done + classifier.takeRun(samples, first, count - done);
            }
            long open = done >= endOfRun
                    ? classifier.openBits(samples, first, Math.min(Long.SIZE, count - done))
                    : classifier.runIsOpen() ? -1 : 0;
            grid.setOpenBits(x + done, y, z, open);
            for (; readsWeights && open != 0; open &= open - 1) {
                int i = Long.numberOfTrailingZeros(open);
                weigh(x + done + i, y, z, type.bitsAt(samples, first + i * type.bytes()));
            }
        }
        for (int i = 0; readsTypes && i < count; i++) {
            putType(x + i, y, z, type.bitsAt(samples, index + i * type.bytes()));
        }
    }

    /** Takes the samples of the cells at x, y on every level. */
    public void putPillar(int x, int y, ByteBuffer samples) throws FormatException {
        int levels = grid.bounds().sizeZ();
        long open = 0;
        for (int z = 0; z < levels; z++) {
            if (z % Long.SIZE == 0) {
                open = classifier.openBits(samples, z * type.bytes(), Math.min(Long.SIZE, levels - z));
            }
            if (readsTypes) {
                putType(x, y, z, type.bitsAt(samples, z * type.bytes()));
            }
            if ((open >>> z & 1) == 0) {
                grid.block(x, y, z);
            } else if (readsWeights) {
                weigh(x, y, z, type.bitsAt(samples, z * type.bytes()));
            }
        }
    }

    /** Gives every cell one whole value, before any {@link #putBox}, for a format that lists only the other cells. */
    public void putBackground(int value) throws FormatException {
        backgroundBits = type.encode(value);
        backgroundCells = grid.bounds().cellCount();
        fill(grid.bounds(), backgroundBits);
    }

    /** Gives one whole value to a box of cells that still have the background's. */
    public void putBox(Box box, int value) throws FormatException {
        long bits = type.encode(value);
        if (bits != backgroundBits) {
            backgroundCells -= box.cellCount();
            classifier.countAlike(bits, box.cellCount());
            fill(box, bits);
        }
    }

    /** Returns the volume as a problem without queries, and warns of cells that the user may not expect blocked. */
    public Problem finish() throws FormatException {
        classifier.countAlike(backgroundBits, backgroundCells);
        ValueCensus census = classifier.census();
        if (classifier.badWeights() > 0 && !rule.options().has(ReadOptions.Kind.OPEN_CELLS)) {
            throw new FormatException(
                    source,
                    cells(classifier.badWeights()) + " a negative value or NaN, which is no weight; the volume holds "
                            + census.summary() + "; to block such cells, add --open 0..");
        }
        if (classifier.missing() > 0) {
            rule.options()
                    .warn(source + ": " + cells(classifier.missing()) + " the no-data value, which means blocked");
        }
        if (readsWeights && census.zeros() > 0 && !rule.marksZeroAsMissing()) {
            rule.options()
                    .warn(source + ": " + cells(census.zeros()) + " the value 0, which as a weight means blocked");
        }
        Problem problem = ends.addedTo(Problem.of(grid.build(), Movement.faces(), List.of()));
        return census.suggestThreshold(census.describe(problem));
    }

    private static String cells(long count) {
        return count == 1 ? "1 cell has" : count + " cells have";
    }

    private void fill(Box box, long bits) throws FormatException {
        boolean open = rule.isOpen(type, type.decode(bits));
        if (open) {
            grid.open(box);
        } else {
            grid.block(box);
        }
        for (int z = box.min().z();
                (readsTypes || readsWeights) && z <= box.max().z();
                z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    ends.note(x, y, z, bits);
                    grid.type(x, y, z, cellType(bits));
                    if (readsWeights && (open || cellType(bits) != 0)) {
                        weigh(x, y, z, bits);
                    }
                }
            }
        }
    }

    private int cellType(long bits) {
        if (bits != lastBits) {
            lastBits = bits;
            lastCellType = rule.cellType(type, type.decode(bits));
        }
        return lastCellType;
    }

    private void putType(int x, int y, int z, long bits) throws FormatException {
        ends.note(x, y, z, bits);
        if (cellType(bits) != 0) {
            grid.type(x, y, z, cellType(bits));
            if (readsWeights) {
                weigh(x, y, z, bits);
            }
        }
    }

    private void weigh(int x, int y, int z, long bits) throws FormatException {
        try {
            grid.weight(x, y, z, rule.weight(type.decode(bits)));
        } catch (IllegalArgumentException outOfRange) {
            throw new FormatException(source, "at " + new Cell(x, y, z) + ", " + outOfRange.getMessage());
        }
    }
}
