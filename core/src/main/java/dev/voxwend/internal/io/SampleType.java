package dev.voxwend.internal.io;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;

/** How one value of a volume is stored. */
public enum SampleType {
    UINT8('u', 1),
    INT8('i', 1),
    UINT16('u', 2),
    INT16('i', 2),
    UINT32('u', 4),
    INT32('i', 4),
    UINT64('u', 8),
    INT64('i', 8),
    FLOAT16('f', 2),
    FLOAT32('f', 4),
    FLOAT64('f', 8);

    private final char kind;
    private final int bytes;

    SampleType(char kind, int bytes) {
        this.kind = kind;
        this.bytes = bytes;
    }

    /** Returns the type of this {@link #kind} and size, if there is one. */
    public static Optional<SampleType> of(char kind, long bytes) {
        for (SampleType type : values()) {
            if (type.kind == kind && type.bytes == bytes) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** Returns {@code u} for unsigned, {@code i} for signed or {@code f} for floating point. */
    public char kind() {
        return kind;
    }

    /** Returns a name such as {@code uint8}. */
    public String numpyName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the size of a sample. */
    public int bytes() {
        return bytes;
    }

    /** Returns the bits of the sample that begins at an index, as an unsigned number. */
    public long bitsAt(ByteBuffer samples, int index) {
        return switch (bytes) {
            case 1 -> samples.get(index) & 0xFF;
            case 2 -> samples.getChar(index);
            case 4 -> samples.getInt(index) & 0xFFFFFFFFL;
            default -> samples.getLong(index);
        };
    }

    /** Replaces the bits of the sample that begins at an index. */
    public void putBits(ByteBuffer samples, int index, long bits) {
        switch (bytes) {
            case 1 -> samples.put(index, (byte) bits);
            case 2 -> samples.putShort(index, (short) bits);
            case 4 -> samples.putInt(index, (int) bits);
            default -> samples.putLong(index, bits);
        }
    }

    /** Returns the value of the sample with these bits. */
    public double decode(long bits) {
        return switch (this) {
            case INT8 -> (byte) bits;
            case INT16 -> (short) bits;
            case INT32 -> (int) bits;
            case UINT64 -> bits < 0 ? 0x1p64 + (double) bits : (double) bits;
            case FLOAT16 -> halfToDouble((int) bits);
            case FLOAT32 -> Float.intBitsToFloat((int) bits);
            case FLOAT64 -> Double.longBitsToDouble(bits);
            default -> (double) bits;
        };
    }

    /** Returns the bits of the sample that holds a value. */
    public long encode(double value) {
        return switch (this) {
            case FLOAT16 -> throw new UnsupportedOperationException("half precision is only read");
            case FLOAT32 -> Float.floatToRawIntBits((float) value);
            case FLOAT64 -> Double.doubleToRawLongBits(value);
            default -> (long) value;
        };
    }

    private static double halfToDouble(int bits) {
        int exponent = bits >> 10 & 31;
        int fraction = bits & 1023;
        double magnitude;
        if (exponent == 31) {
            magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            magnitude = Math.scalb((double) (exponent == 0 ? 2 * fraction : 1024 + fraction), exponent - 25);
        }
        return bits >> 15 == 0 ? magnitude : -magnitude;
    }
}
