package dev.voxwend.volumes.common;

import dev.voxwend.format.Destination;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** Writes grids, distances and labels for a format that stores little-endian samples by level, row and column. */
public abstract class ArrayWriter implements ProblemWriter, VolumeWriter {
    private final HeldFeatures holds;

    /** Takes the format's name, for messages. */
    protected ArrayWriter(String format) {
        this(new HeldFeatures(format, Feature.WEIGHTS));
    }

    /** Takes the features of a format that holds more than weights. */
    protected ArrayWriter(HeldFeatures holds) {
        this.holds = holds;
    }

    /** Writes a whole file, with {@link #writeLevel} for the samples. */
    protected abstract void writeArray(Box bounds, SampleType type, Values values, OutputStream out) throws IOException;

    @Override
    public final void write(ProblemReader problems, Destination destination) throws IOException {
        Problem problem = holds.onlyGrid(problems);
        Grid grid = problem.grid();
        ArrayWriter writer = problem.isPlane() ? forPlane() : this;
        Optional<Geometry> place = holds.contains(Feature.SPACING) ? placeOf(problem) : Optional.empty();
        holds.warnOfLosses(problem, place.map(Placement::movementIn).orElse(Movement.faces()), destination);
        writer = place.isPresent() ? writer.withGeometry(place.get()) : writer;
        if (grid.isWeighted()) {
            destination.warn("the values written are weights, with 0 for a blocked cell; read them as weights");
            Values weights = (x, y, z) -> grid.isOpen(x, y, z) ? grid.weight(x, y, z) : 0;
            writer.writeBuffered(grid.bounds(), SampleType.FLOAT64, weights, destination.stream());
        } else {
            Values walls = (x, y, z) -> grid.isOpen(x, y, z) ? 0 : 1;
            writer.writeBuffered(grid.bounds(), SampleType.UINT8, walls, destination.stream());
        }
    }

    @Override
    public ArrayWriter forPlane() {
        return this;
    }

    @Override
    public ArrayWriter withGeometry(Geometry geometry) {
        return this;
    }

    @Override
    public final void writeFloats(Box bounds, Values values, OutputStream out) throws IOException {
        writeBuffered(bounds, SampleType.FLOAT32, values, out);
    }

    @Override
    public final void writeIntegers(Box bounds, Values values, OutputStream out) throws IOException {
        writeBuffered(bounds, SampleType.INT32, values, out);
    }

    /** Returns the problem's geometry, with the movement's spacing where the user has given another. */
    private static Optional<Geometry> placeOf(Problem problem) {
        Movement movement = problem.movement();
        Geometry own = problem.geometry().orElse(Geometry.spaced(1, 1, 1));
        Geometry spaced = own.withSpacing(movement.spacing(Axis.X), movement.spacing(Axis.Y), movement.spacing(Axis.Z));
        return movement.hasSpacing() && !spaced.equals(own) ? Optional.of(spaced) : problem.geometry();
    }

    /** Writes the samples of one level. */
    protected static void writeLevel(Box bounds, int z, SampleType type, Values values, OutputStream out)
            throws IOException {
        int width = bounds.sizeX();
        int minX = bounds.min().x();
        ByteBuffer row = ByteBuffer.allocate(width * type.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
            for (int i = 0; i < width; i++) {
                type.putBits(row, i * type.bytes(), type.encode(values.at(minX + i, y, z)));
            }
            out.write(row.array());
        }
    }

    private void writeBuffered(Box bounds, SampleType type, Values values, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
        writeArray(bounds, type, values, buffered);
        buffered.flush();
    }
}
