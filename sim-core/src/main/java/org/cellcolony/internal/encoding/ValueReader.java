package org.cellcolony.internal.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ValueWriter} wrote. No count is trusted: memory is taken only as data arrives. */
public final class ValueReader extends DataInputStream {

    public static final Range LENGTH = Range.of(0, Double.MAX_VALUE);

    /** Reads a shared value, at its first use. */
    public interface FirstUse<T> {
        T read() throws IOException;
    }

    private final List<@Nullable Object> numbered = new ArrayList<>();

    public ValueReader(InputStream in) {
        super(in);
    }

    public <T> T readShared(Class<T> type, FirstUse<T> firstUse) throws IOException {
        int number = readCount(numbered.size());
        if (number == numbered.size()) {
            // The number is taken first, since the value may hold shared values itself.
            numbered.add(null);
            numbered.set(number, firstUse.read());
        }
        Object value = numbered.get(number);
        check(type.isInstance(value), "a number refers to a value of the wrong kind");
        return type.cast(requireNonNull(value));
    }

    public <E extends Enum<E>> E readConstant(Class<E> type) throws IOException {
        return readShared(type, () -> Enum.valueOf(type, readText()));
    }

    public int readCount(int most) throws IOException {
        int count = readInt();
        check(count >= 0 && count <= most, "a count is out of range");
        return count;
    }

    public long readLong(long least, long most) throws IOException {
        long value = readLong();
        check(value >= least && value <= most, "a number is out of range");
        return value;
    }

    public double readDouble(Range range) throws IOException {
        return range.check("a number", readDouble());
    }

    public long readVarying() throws IOException {
        long code = 0;
        for (int shift = 0, part = 0x80; part >= 0x80; shift += 7) {
            check(shift < Long.SIZE, "a number is too long");
            part = readUnsignedByte();
            code |= (part & 0x7FL) << shift;
        }
        return (code >>> 1) ^ -(code & 1);
    }

    public String readText() throws IOException {
        return new String(readBlock(), UTF_8);
    }

    public byte[] readBlock() throws IOException {
        int length = readCount(Integer.MAX_VALUE);
        byte[] bytes = readNBytes(length);
        check(bytes.length == length, "it ends too early");
        return bytes;
    }

    public static void check(boolean isSound, String problem) {
        if (!isSound) {
            throw new InvalidInputException(problem);
        }
    }
}
