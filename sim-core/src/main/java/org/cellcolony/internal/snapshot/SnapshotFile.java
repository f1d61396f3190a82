package org.cellcolony.internal.snapshot;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;

/**
 * The outside of a snapshot file: a signature, two versions, the deflated body, and a checksum of all before it. The
 * checksum is verified before one byte of the body is believed.
 */
public final class SnapshotFile {
    /** The layout of the body. Format 2 adds {@link EditedSetting}, and what else edits, rules and signals change. Format 3 adds fields, kinds of food and deaths by chance. */
    public static final int FORMAT = 3;

    /** Goes up with each correction of the rules that changes how a run goes on. */
    public static final int RULES = 3;

    /** As in PNG, the first byte and the line ends show up a transfer that took the file for text. */
    private static final byte[] SIGNATURE = {(byte) 0x89, 'C', 'O', 'L', 'O', 'N', 'Y', '\r', '\n', 0x1A};

    private static final int HEADER_BYTES = SIGNATURE.length + 2 * Integer.BYTES;
    private static final int BUFFER_BYTES = 1 << 16;

    /** Opens the same bytes, as often as it is asked. */
    public interface Source {
        InputStream open() throws IOException;
    }

    private SnapshotFile() {}

    public static void write(Saved saved, OutputStream out) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(out, new CRC32C());
        checked.write(ByteBuffer.allocate(HEADER_BYTES)
                .put(SIGNATURE)
                .putInt(FORMAT)
                .putInt(saved.rules())
                .array());
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            DeflaterOutputStream deflated = new DeflaterOutputStream(checked, deflater, BUFFER_BYTES);
            ValueWriter body = new ValueWriter(new BufferedOutputStream(deflated, BUFFER_BYTES));
            new BodyWriter(body, saved.state()).write(saved);
            body.flush();
            deflated.finish();
        } finally {
            deflater.end();
        }
        out.write(ByteBuffer.allocate(Integer.BYTES)
                .putInt((int) checked.getChecksum().getValue())
                .array());
    }

    /** Whether the stream starts, as far as it goes, as a snapshot does. */
    public static boolean hasSignature(InputStream in) throws IOException {
        return hasSignature(in.readNBytes(SIGNATURE.length));
    }

    private static boolean hasSignature(byte[] start) {
        int length = Math.min(start.length, SIGNATURE.length);
        return length > 0 && Arrays.equals(start, 0, length, SIGNATURE, 0, length);
    }

    /** Takes the name by which errors refer to the source. */
    public static Saved read(Source source, String name) throws IOException {
        try (InputStream in = source.open()) {
            verify(in, name);
        }
        try (InputStream in = source.open()) {
            ByteBuffer versions = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).position(SIGNATURE.length);
            int format = versions.getInt();
            int rules = versions.getInt();
            try (ValueReader body =
                    new ValueReader(new BufferedInputStream(new InflaterInputStream(in), BUFFER_BYTES))) {
                return new BodyReader(body).read(format, rules);
            }
        } catch (EOFException | java.util.zip.ZipException | IllegalArgumentException e) {
            throw new InvalidInputException(
                    name + ": the snapshot is corrupt: "
                            + Objects.requireNonNullElse(e.getMessage(), "it ends too early"),
                    e);
        }
    }

    private static void verify(InputStream in, String name) throws IOException {
        byte[] header = in.readNBytes(HEADER_BYTES);
        if (!hasSignature(header)) {
            throw new InvalidInputException(name
                    + (header.length == 0
                            ? ": the file is empty"
                            : ": this is not a snapshot, or its start is corrupt"));
        }
        if (header.length == HEADER_BYTES) {
            checkVersion(name, "format", ByteBuffer.wrap(header).getInt(SIGNATURE.length), FORMAT);
            checkVersion(name, "rules", ByteBuffer.wrap(header).getInt(SIGNATURE.length + Integer.BYTES), RULES);
        }
        if (!endsWithItsChecksum(header, in)) {
            throw new InvalidInputException(name + ": the snapshot is cut off or corrupt: its checksum does not match");
        }
    }

    private static void checkVersion(String name, String what, int version, int newest) {
        if (version > newest) {
            throw new InvalidInputException(name + ": the snapshot has " + Words.newerVersion(what, version, newest)
                    + " (or else the file is corrupt)");
        }
    }

    private static boolean endsWithItsChecksum(byte[] header, InputStream rest) throws IOException {
        CRC32C checksum = new CRC32C();
        checksum.update(header);
        // The last four bytes read so far stay at the front of the buffer, as they may be the checksum itself.
        byte[] buffer = new byte[BUFFER_BYTES];
        if (rest.readNBytes(buffer, 0, Integer.BYTES) < Integer.BYTES) {
            return false;
        }
        for (int read; (read = rest.readNBytes(buffer, Integer.BYTES, BUFFER_BYTES - Integer.BYTES)) > 0; ) {
            checksum.update(buffer, 0, read);
            System.arraycopy(buffer, read, buffer, 0, Integer.BYTES);
        }
        return ByteBuffer.wrap(buffer).getInt() == (int) checksum.getValue();
    }
}
