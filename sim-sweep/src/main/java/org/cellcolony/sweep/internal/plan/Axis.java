package org.cellcolony.sweep.internal.plan;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Node;

/** One varied key of a plan. */
public sealed interface Axis {
    String key();

    /** A value as a table shows it. */
    static String label(Node value) {
        return value instanceof Node.Scalar scalar ? scalar.text() : DocumentWriter.toCompactJson(value);
    }

    /** A value for {@code Csv}, where a negative number must not be taken for text. */
    static Object field(Node value) {
        String label = label(value);
        return label.matches("[+-]\\d{1,99}(\\.\\d{1,99})?([eE][+-]?\\d{1,2})?") ? Double.valueOf(label) : label;
    }

    /** An axis with a countable number of values. */
    sealed interface Discrete extends Axis {
        long size();

        Node value(long index);
    }

    /** An axis from which a sample can be drawn. */
    sealed interface Ranged extends Axis {
        BigDecimal min();

        BigDecimal max();

        /** The value at a share of the range, from 0 up to but not including 1. */
        Node valueAt(double share);
    }

    /** Values that the plan lists. */
    record Listed(String key, List<Node> values) implements Discrete {
        @Override
        public long size() {
            return values.size();
        }

        @Override
        public Node value(long index) {
            return values.get(Math.toIntExact(index));
        }
    }

    /** A range with a step. It counts in decimals, so three steps of 0.1 give 0.3. */
    record Stepped(String key, BigDecimal min, BigDecimal max, BigDecimal step) implements Discrete, Ranged {
        @Override
        public long size() {
            return max.subtract(min).divide(step, 0, RoundingMode.FLOOR).longValueExact() + 1;
        }

        @Override
        public Node value(long index) {
            return Node.of(min.add(step.multiply(BigDecimal.valueOf(index))).doubleValue());
        }

        @Override
        public Node valueAt(double share) {
            return value(Math.min(size() - 1, (long) (share * (double) size())));
        }
    }

    /** A range with no step. */
    record Continuous(String key, BigDecimal min, BigDecimal max) implements Ranged {
        @Override
        public Node valueAt(double share) {
            return Node.of(min.doubleValue() + share * (max.doubleValue() - min.doubleValue()));
        }
    }
}
