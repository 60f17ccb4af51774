package dev.voxwend.volumes.zstd;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The hash XXH64 with a seed of 0, whose lower half ends a frame. */
final class Checksum {
    private static final long PRIME_1 = 0x9E3779B185EBCA87L;
    private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
    private static final long PRIME_3 = 0x165667B19E3779F9L;
    private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
    private static final long PRIME_5 = 0x27D4EB2F165667C5L;
    private static final int[] LANE_TURNS = {1, 7, 12, 18};

    private final long[] lanes = {0x60EA27EEADC0B5D6L, PRIME_2, 0, -PRIME_1};
    private final ByteBuffer stripe =
            ByteBuffer.allocate(Long.BYTES * lanes.length).order(ByteOrder.LITTLE_ENDIAN);
    private long length;

    void add(byte[] bytes, int from, int to) {
        length += to - from;
        for (int next = from; next < to; ) {
            int count = Math.min(to - next, stripe.remaining());
            stripe.put(bytes, next, count);
            next += count;
            if (!stripe.hasRemaining()) {
                for (int i = 0; i < lanes.length; i++) {
                    lanes[i] = mix(lanes[i], stripe.getLong(Long.BYTES * i));
                }
                stripe.clear();
            }
        }
    }

    /** Ends the hashing, and returns the lower half. */
    int finish() {
        long hash = (length < stripe.capacity() ? PRIME_5 : mergedLanes()) + length;
        stripe.flip();
        while (stripe.remaining() >= Long.BYTES) {
            hash = Long.rotateLeft(hash ^ mix(0, stripe.getLong()), 27) * PRIME_1 + PRIME_4;
        }
        if (stripe.remaining() >= Integer.BYTES) {
            hash = Long.rotateLeft(hash ^ (Integer.toUnsignedLong(stripe.getInt()) * PRIME_1), 23) * PRIME_2 + PRIME_3;
        }
        while (stripe.hasRemaining()) {
            hash = Long.rotateLeft(hash ^ (Byte.toUnsignedLong(stripe.get()) * PRIME_5), 11) * PRIME_1;
        }
        hash = (hash ^ (hash >>> 33)) * PRIME_2;
        hash = (hash ^ (hash >>> 29)) * PRIME_3;
        return (int) (hash ^ (hash >>> 32));
    }

    private long mergedLanes() {
        long hash = 0;
        for (int i = 0; i < lanes.length; i++) {
            hash += Long.rotateLeft(lanes[i], LANE_TURNS[i]);
        }
        for (long lane : lanes) {
            hash = (hash ^ mix(0, lane)) * PRIME_1 + PRIME_4;
        }
        return hash;
    }

    private static long mix(long lane, long input) {
        return Long.rotateLeft(lane + input * PRIME_2, 31) * PRIME_1;
    }
}
