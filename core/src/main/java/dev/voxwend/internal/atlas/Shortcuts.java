package dev.voxwend.internal.atlas;

import java.util.function.IntConsumer;

/**
 * A border place's row of a border table: a fan whose moves are whole shortest routes, each to another border. It keeps
 * the steps of those routes, so that tracing one needs no search, and no later edit can spoil it.
 */
final class Shortcuts extends Fan {
    /** Stands for the shortcuts of a place where they would be too many to pay, as in deep water. */
    static final Shortcuts NONE = new Shortcuts(new int[0], new double[0], new byte[0]);

    /** A step to a neighbouring column with no greater rise or fall than this takes one byte. */
    private static final int SHORT_RISE = 13;

    private static final byte END = (byte) 254;
    private static final byte LONG_STEP = (byte) 255;

    /** The routes one after another, each from its last step back to its first, and closed by {@link #END}. */
    private final byte[] routes;

    Shortcuts(int[] steps, double[] costs, byte[] routes) {
        super(steps, costs, null, 0);
        this.routes = routes;
    }

    /** Writes a step in the code of {@link #routes}. */
    static void write(int step, IntConsumer bytes) {
        if (Math.abs(alongA(step)) <= 1 && Math.abs(alongB(step)) <= 1 && Math.abs(rise(step)) <= SHORT_RISE) {
            bytes.accept(alongA(step) + 1 + 3 * (alongB(step) + 1) + 9 * (rise(step) + SHORT_RISE));
            return;
        }
        bytes.accept(LONG_STEP);
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            bytes.accept(step >> shift);
        }
    }

    static void writeEnd(IntConsumer bytes) {
        bytes.accept(END);
    }

    /** Gives the steps of the shortcut that has this offset, the last one first. */
    void traceBack(int offset, IntConsumer taken) {
        int at = 0;
        for (int route = 0; steps[route] != offset; route++, at++) {
            while (routes[at] != END) {
                at += routes[at] == LONG_STEP ? 1 + Integer.BYTES : 1;
            }
        }
        while (routes[at] != END) {
            int code = routes[at++] & 0xFF;
            if (code != (LONG_STEP & 0xFF)) {
                taken.accept(step(code % 3 - 1, code / 3 % 3 - 1, code / 9 - SHORT_RISE));
                continue;
            }
            int step = 0;
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                step |= (routes[at++] & 0xFF) << shift;
            }
            taken.accept(step);
        }
    }

    @Override
    int bytes() {
        return super.bytes() + 24 + routes.length;
    }
}
