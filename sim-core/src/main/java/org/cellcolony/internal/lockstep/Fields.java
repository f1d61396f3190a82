package org.cellcolony.internal.lockstep;

import java.util.HexFormat;
import java.util.Map;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.encoding.Digest;

/** Takes the fields of one entity, in their order. */
interface Fields {
    void whole(String name, long value);

    void number(String name, double value);

    void text(String name, String value);

    /** For what is too large to spell out. */
    void hash(String name, Digest digest);

    /** Folds the values into a digest, and spends nothing on their names. */
    record Hashed(Digest digest) implements Fields {
        @Override
        public void whole(String name, long value) {
            digest.add(value);
        }

        @Override
        public void number(String name, double value) {
            digest.addBits(value);
        }

        @Override
        public void text(String name, String value) {
            digest.add(value);
        }

        @Override
        public void hash(String name, Digest part) {
            digest.add(part.value());
        }
    }

    /** Spells each value out. */
    record Spelled(Map<String, String> values) implements Fields {
        @Override
        public void whole(String name, long value) {
            values.put(name, Long.toString(value));
        }

        @Override
        public void number(String name, double value) {
            values.put(name, Double.isFinite(value) ? Words.of(value + 0.0) : "unset");
        }

        @Override
        public void text(String name, String value) {
            values.put(name, "'" + Words.visible(value) + "'");
        }

        @Override
        public void hash(String name, Digest digest) {
            values.put(name, "hashed " + HexFormat.of().toHexDigits(digest.value()));
        }
    }
}
