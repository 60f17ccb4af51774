package dev.voxwend.volumes.common;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The rows of an array, in blocks. If there are more than a few, a second thread reads and unpacks them while the first
 * looks at their samples. It reads nothing past the last row, and has ended when this is closed.
 */
final class RowsAhead implements AutoCloseable, Runnable {
    private static final int BYTES_OF_BLOCK = 1 << 18;
    private static final int BLOCKS_AHEAD = 8;

    private final InputStream input;
    private final long bytes;
    private final int blockSize;

    /** They are used in turn. */
    private final ByteBuffer[] blocks;

    private final @Nullable Thread reader;
    private final Semaphore free = new Semaphore(BLOCKS_AHEAD - 1);
    private final Semaphore filled = new Semaphore(0);
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;
    private long taken;

    RowsAhead(InputStream input, long rows, int rowBytes) {
        this.input = input;
        bytes = rows * rowBytes;
        blockSize = (int) Math.min(rows, Math.max(1, BYTES_OF_BLOCK / rowBytes)) * rowBytes;
        boolean shared = bytes > (long) BLOCKS_AHEAD * blockSize && blockSize <= BYTES_OF_BLOCK;
        blocks = new ByteBuffer[shared ? BLOCKS_AHEAD : 1];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = ByteBuffer.allocate(blockSize);
        }
        reader = shared ? new Thread(this, "voxwend-reader") : null;
        if (reader != null) {
            reader.start();
        }
    }

    /** Returns the next block, which is good until the next call. If the input has ended, its limit shows where. */
    ByteBuffer next() throws IOException {
        if (reader == null) {
            return fill(taken++);
        }
        free.release();
        filled.acquireUninterruptibly();
        Throwable thrown = failure;
        if (thrown != null) {
            Throwables.throwIfInstanceOf(thrown, IOException.class);
            Throwables.throwIfUnchecked(thrown);
        }
        return blocks[(int) (taken++ % blocks.length)];
    }

    private ByteBuffer fill(long number) throws IOException {
        ByteBuffer block = blocks[(int) (number % blocks.length)];
        return block.limit(input.readNBytes(
                block.array(), block.arrayOffset(), (int) Math.min(blockSize, bytes - number * blockSize)));
    }

    @Override
    public void run() {
        try {
            for (long number = 0; number * blockSize < bytes; number++) {
                free.acquireUninterruptibly();
                if (closed) {
                    return;
                }
                fill(number);
                filled.release();
            }
        } catch (IOException | RuntimeException | Error thrown) {
            failure = thrown;
            filled.release();
        }
    }

    @Override
    public void close() {
        closed = true;
        free.release();
        if (reader != null) {
            Uninterruptibles.joinUninterruptibly(reader);
        }
    }
}
