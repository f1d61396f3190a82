package org.cellcolony.internal.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.cellcolony.internal.util.Mix;

/** Folds values into a 64-bit hash, alike on every JVM. */
public final class Digest {
    private long hash;

    /** Forgets all that was added. */
    public Digest restart() {
        hash = 0;
        return this;
    }

    public Digest add(long value) {
        hash = Mix.of(hash, value);
        return this;
    }

    /** Both zeros count as one. */
    public Digest addBits(double value) {
        return add(Double.doubleToLongBits(value + 0.0));
    }

    /** By name, so that a new constant renumbers nothing. String.hashCode is the same on every JVM. */
    public Digest add(Enum<?> constant) {
        return add(constant.name().hashCode());
    }

    public Digest add(byte[] bytes) {
        for (byte each : bytes) {
            add(each);
        }
        return add(bytes.length);
    }

    public Digest add(String text) {
        return add(text.getBytes(UTF_8));
    }

    public long value() {
        return hash;
    }
}
