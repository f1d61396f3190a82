package org.cellcolony.sweep.internal.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Node;

/** One varied key of a plan. */
public sealed interface Axis {
    String key();

    /** The value at a share of the axis, from 0 up to but not including 1. */
    Node valueAt(double share);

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

        @Override
        default Node valueAt(double share) {
            return value(Math.min(size() - 1, (long) (share * (double) size())));
        }
    }

    /** An axis from which any sample draws. */
    sealed interface Ranged extends Axis {
        BigDecimal min();

        BigDecimal max();

        default Scale scale() {
            return Scale.LINEAR;
        }
    }

    /** A range whose values the plan leaves to be worked out, so that they can be rounded. */
    sealed interface Spread extends Ranged {
        boolean isWhole();

        /** The same range in whole numbers. */
        Axis whole();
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
    }

    /** A number of values from min to max, both included. */
    record Counted(String key, BigDecimal min, BigDecimal max, long size, Scale scale, boolean isWhole)
            implements Discrete, Spread {
        /** Few enough that the middle of 1 and 100 on a log scale is 10. */
        private static final MathContext DIGITS = new MathContext(13);

        @Override
        public Node value(long index) {
            if (index == 0 || index == size - 1) {
                return Node.of((index == 0 ? min : max).doubleValue());
            }
            // In decimals, so that a value that is due at 0 is 0.
            BigDecimal value = scale == Scale.LINEAR
                    ? min.multiply(BigDecimal.valueOf(size - 1 - index))
                            .add(max.multiply(BigDecimal.valueOf(index)))
                            .divide(BigDecimal.valueOf(size - 1), MathContext.DECIMAL128)
                    : new BigDecimal(
                            scale.at(min.doubleValue(), max.doubleValue(), (double) index / (double) (size - 1)));
            return Node.of((isWhole ? value.setScale(0, RoundingMode.HALF_UP) : value.round(DIGITS)).doubleValue());
        }

        @Override
        public Axis whole() {
            return new Counted(key, min, max, size, scale, true);
        }
    }

    /** A range with no step and no count. */
    record Continuous(String key, BigDecimal min, BigDecimal max, Scale scale, boolean isWhole) implements Spread {
        @Override
        public Node valueAt(double share) {
            double low = min.doubleValue();
            double high = max.doubleValue();
            // A whole number gets the stretch up to the next, so max gets one too.
            return Node.of(
                    isWhole ? Math.min(high, Math.floor(scale.at(low, high + 1, share))) : scale.at(low, high, share));
        }

        @Override
        public Axis whole() {
            return scale == Scale.LINEAR
                    ? new Stepped(key, min, max, BigDecimal.ONE)
                    : new Continuous(key, min, max, scale, true);
        }
    }
}
