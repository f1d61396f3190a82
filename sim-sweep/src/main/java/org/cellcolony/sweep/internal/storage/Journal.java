package org.cellcolony.sweep.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.cellcolony.ai.internal.batch.RunResult;
import org.cellcolony.internal.document.TextOutput;

/**
 * The rows of a batch in the order in which they came. Each line is eight hex digits of CRC-32, a space, and a row as
 * JSON. A line that fails its checksum counts as never written, so its run is done again.
 */
final class Journal<R extends RunResult> implements AutoCloseable {
    private static final int PREFIX = 9;
    private static final long SYNC_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Gets a row with the place of its JSON in the file. */
    interface Visitor<R> {
        void visit(R row, long offset, int length) throws IOException;
    }

    private final Path path;
    private final Function<byte[], R> reader;

    /** Not a channel, which a policy could close by leaving its thread interrupted. */
    private final RandomAccessFile file;

    private long end;
    private long syncedAt = System.nanoTime();

    /** Shows the visitor every sound row, and cuts off a half-written last line. */
    Journal(Path path, Function<byte[], R> reader, Visitor<R> visitor) throws IOException {
        this.reader = reader;
        this.path = path;
        end = Files.exists(path) ? scan(path, reader, visitor) : 0;
        file = new RandomAccessFile(path.toFile(), "rw");
        file.setLength(end);
    }

    void scan(Visitor<R> visitor) throws IOException {
        scan(path, reader, visitor);
    }

    /** Returns the length of the whole lines. */
    static <R> long scan(Path path, Function<byte[], R> reader, Visitor<R> visitor) throws IOException {
        long offset = 0;
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(path)) {
            for (int length = in.read(block); length >= 0; length = in.read(block)) {
                int start = 0;
                for (int index = 0; index < length; index++) {
                    if (block[index] == '\n') {
                        line.write(block, start, index - start);
                        visitIfSound(line.toByteArray(), offset, reader, visitor);
                        offset += line.size() + 1;
                        line.reset();
                        start = index + 1;
                    }
                }
                line.write(block, start, length - start);
            }
        }
        return offset;
    }

    private static <R> void visitIfSound(byte[] line, long offset, Function<byte[], R> reader, Visitor<R> visitor)
            throws IOException {
        if (line.length > PREFIX) {
            byte[] json = Arrays.copyOfRange(line, PREFIX, line.length);
            if (Arrays.equals(line, 0, PREFIX, prefixOf(json), 0, PREFIX)) {
                visitor.visit(reader.apply(json), offset + PREFIX, json.length);
            }
        }
    }

    private static byte[] prefixOf(byte[] json) {
        CRC32 checksum = new CRC32();
        checksum.update(json);
        return (HexFormat.of().toHexDigits((int) checksum.getValue()) + " ").getBytes(UTF_8);
    }

    /** After a failed write, the next one starts at the same place. */
    void append(R row) {
        byte[] json = row.toBytes();
        byte[] line = ByteBuffer.allocate(PREFIX + json.length + 1)
                .put(prefixOf(json))
                .put(json)
                .put((byte) '\n')
                .array();
        try {
            if (write(line)) {
                file.getFD().sync();
            }
        } catch (IOException e) {
            throw TextOutput.failure(path, e);
        }
    }

    /** Returns whether it is time to force the file to disk. */
    private synchronized boolean write(byte[] line) throws IOException {
        file.seek(end);
        file.write(line);
        end += line.length;
        boolean isDue = System.nanoTime() - syncedAt > SYNC_NANOS;
        if (isDue) {
            syncedAt = System.nanoTime();
        }
        return isDue;
    }

    synchronized R read(long offset, int length) throws IOException {
        byte[] json = new byte[length];
        file.seek(offset);
        file.readFully(json);
        return reader.apply(json);
    }

    @Override
    public synchronized void close() throws IOException {
        try (file) {
            file.getFD().sync();
        }
    }
}
