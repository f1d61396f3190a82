package org.cellcolony.internal.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** Writes the values of a snapshot's body. {@link ValueReader} reads them. */
public final class ValueWriter extends DataOutputStream {
    /** Shared values are written at their first use, and by their number from then on. */
    private final Map<Object, Integer> numbers = new HashMap<>();

    public ValueWriter(OutputStream out) {
        super(out);
    }

    /** Returns true if this is the value's first use, in which case the value itself must follow. */
    public boolean writeNumberOf(Object value) throws IOException {
        int next = numbers.size();
        Integer known = numbers.putIfAbsent(value, next);
        writeInt(known == null ? next : known);
        return known == null;
    }

    public void writeConstant(Enum<?> constant) throws IOException {
        if (writeNumberOf(constant)) {
            writeText(constant.name());
        }
    }

    public void writeLongs(long... values) throws IOException {
        for (long value : values) {
            writeLong(value);
        }
    }

    public void writeDoubles(double... values) throws IOException {
        for (double value : values) {
            writeDouble(value);
        }
    }

    /** In as few bytes as it takes: zigzag-coded, seven bits in each, lowest first, with the top bit set if more follow. */
    public void writeVarying(long value) throws IOException {
        long code = (value << 1) ^ (value >> 63);
        for (; (code & ~0x7FL) != 0; code >>>= 7) {
            write((int) (code | 0x80));
        }
        write((int) code);
    }

    public void writeText(String text) throws IOException {
        writeBlock(text.getBytes(UTF_8));
    }

    public void writeBlock(byte[] bytes) throws IOException {
        writeInt(bytes.length);
        write(bytes);
    }
}
