package dev.voxwend.volumes.common;

import java.io.IOException;
import java.io.InputStream;

/** Unpacked bytes, from code that is written for many at a time. */
public abstract class UnpackingStream extends InputStream {
    @Override
    public abstract int read(byte[] bytes, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
}
