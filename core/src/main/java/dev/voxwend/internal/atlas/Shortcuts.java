package dev.voxwend.internal.atlas;

import static dev.voxwend.internal.atlas.Fans.alongA;
import static dev.voxwend.internal.atlas.Fans.alongB;
import static dev.voxwend.internal.atlas.Fans.rise;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Writes a border place's row of a border table: a fan whose moves are whole shortest routes, each to another border. It
 * keeps the steps of those routes, so that tracing one needs no search, and no later edit can spoil it.
 *
 * <p>The routes follow each other as bytes, each from its last step back to its first. Most begin as an earlier one
 * does, and so end in a reference to that one's bytes.
 */
final class Shortcuts {
    /** A step to a neighbouring column with no greater rise or fall than this takes one byte. */
    private static final int SHORT_RISE = 13;

    private static final int REFERENCE = 254;
    private static final int LONG_STEP = 255;

    private long[] fan = new long[0];
    private int moves;

    /** Counts the bytes of the fan, up to the next one to write. */
    private int written;

    void begin(int size) {
        fan = new long[2 * Fans.tail(size)];
        Fans.setHeader(fan, size, Fans.SHORTCUTS);
        moves = 0;
        written = Long.BYTES * Fans.tail(size);
    }

    /** Adds a shortcut, whose steps are to follow. */
    void add(int offset, double cost) {
        Fans.setMove(fan, moves++, offset, written, cost);
    }

    /** Returns where the next step will be written. */
    int position() {
        return written;
    }

    /** Ends a route with the steps that were written from a position on. A row has too few places for that to need 17 bits. */
    void addReference(int position) {
        write(REFERENCE);
        write(position & 0xFF);
        write(position >> Byte.SIZE);
    }

    void addStep(int step) {
        if (Math.abs(alongA(step)) <= 1 && Math.abs(alongB(step)) <= 1 && Math.abs(rise(step)) <= SHORT_RISE) {
            write(alongA(step) + 1 + 3 * (alongB(step) + 1) + 9 * (rise(step) + SHORT_RISE));
            return;
        }
        write(LONG_STEP);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            write(step >> shift & 0xFF);
        }
    }

    long[] finish() {
        return Arrays.copyOf(fan, (written + Long.BYTES - 1) / Long.BYTES);
    }

    /** Gives the steps of the shortcut that has this offset, the last one first. */
    static void traceBack(long[] fan, int offset, IntConsumer taken) {
        int at = Fans.note(fan, Fans.find(fan, offset));
        // A shortest route comes to no place twice, so it is over once its steps add up to the offset.
        int a = alongA(offset);
        int b = alongB(offset);
        for (int h = rise(offset); (a | b | h) != 0; ) {
            int code = read(fan, at++);
            if (code == REFERENCE) {
                at = read(fan, at) | read(fan, at + 1) << Byte.SIZE;
                continue;
            }
            int step = code == LONG_STEP ? 0 : Fans.pack(code % 3 - 1, code / 3 % 3 - 1, code / 9 - SHORT_RISE);
            for (int shift = 0; code == LONG_STEP && shift < Integer.SIZE; shift += Byte.SIZE) {
                step |= read(fan, at++) << shift;
            }
            taken.accept(step);
            a -= alongA(step);
            b -= alongB(step);
            h -= rise(step);
        }
    }

    private void write(int code) {
        if (written == Long.BYTES * fan.length) {
            fan = Arrays.copyOf(fan, 2 * fan.length);
        }
        fan[written >> 3] |= (long) code << (Byte.SIZE * written);
        written++;
    }

    private static int read(long[] fan, int index) {
        return (int) (fan[index >> 3] >> (Byte.SIZE * index)) & 0xFF;
    }
}
