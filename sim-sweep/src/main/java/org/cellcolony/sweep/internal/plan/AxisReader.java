package org.cellcolony.sweep.internal.plan;

import java.math.BigDecimal;
import java.util.List;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Reads the values of one varied key, and writes them back. */
final class AxisReader {
    private static final Range BOUND = Range.of(-1e15, 1e15);
    private static final Range STEP = Range.of(1e-12, 1e15);
    private static final Range COUNT = Range.whole(2, 10_000);

    /** Keeps the ratio of a range's ends finite. */
    private static final double LEAST_ON_LOG_SCALE = 1e-100;

    private AxisReader() {}

    static Axis read(String key, Value value, boolean hasSample) {
        if (value.node() instanceof Node.Mapping) {
            return value.section(range -> readRange(key, range, hasSample));
        }
        if (value.node() instanceof Node.Sequence list && !list.items().isEmpty()) {
            return new Axis.Listed(key, list.items());
        }
        value.reject("expected a list of values, as in [50, 70], or a range, as in {min: 50, max: 90, step: 10}");
        return new Axis.Listed(key, List.of(value.node()));
    }

    private static Axis readRange(String key, Section range, boolean hasSample) {
        long earlierProblems = range.problemCount();
        double min = range.requireNumber("min", BOUND, BOUND.min());
        double max = range.requireNumber("max", BOUND, BOUND.max());
        Scale scale = range.choice("scale", Scale.LINEAR);
        boolean isWhole = range.truth("whole", false);
        long count = (long) range.number("count", COUNT, 2);
        double step = range.number("step", STEP, 1);
        if (max < min) {
            range.reject("max", Words.of(max) + " is less than min, " + Words.of(min));
        }
        if (range.problemCount() == earlierProblems) {
            checkEnds(range, min, max, scale, isWhole);
        }
        if (range.has("step")) {
            checkStep(range, scale, isWhole && step != Math.rint(step));
            return new Axis.Stepped(key, decimal(min), decimal(max), decimal(step));
        }
        if (!range.has("count") && !hasSample) {
            range.reject((scale == Scale.LOG ? "a log scale needs a 'count'" : "a range needs a 'step' or a 'count'")
                    + ", unless the plan has a 'sample', as in {method: lhs, count: 500}");
        }
        Axis.Spread spread = range.has("count")
                ? new Axis.Counted(key, decimal(min), decimal(max), count, scale, false)
                : new Axis.Continuous(key, decimal(min), decimal(max), scale, false);
        return isWhole ? spread.whole() : spread;
    }

    private static void checkEnds(Section range, double min, double max, Scale scale, boolean isWhole) {
        if (scale == Scale.LOG && min < LEAST_ON_LOG_SCALE) {
            range.reject("min", "a log scale has to start above 0, at 1e-100 or more");
        } else if (isWhole && (min != Math.rint(min) || max != Math.rint(max))) {
            range.reject("whole", "a range of whole numbers needs a whole min and max");
        }
    }

    private static void checkStep(Section range, Scale scale, boolean breaksWholeNumbers) {
        if (scale == Scale.LOG) {
            range.reject("step", "a log scale has no even step; give the 'count' of its values instead");
        } else if (range.has("count")) {
            range.reject("count", "the step already decides how many values there are; keep one of the two");
        } else if (breaksWholeNumbers) {
            range.reject("step", "a range of whole numbers needs a whole step");
        }
    }

    private static BigDecimal decimal(double number) {
        return new BigDecimal(Words.of(number));
    }

    /** Without the defaults, so that a folder of release 0.1.0 finds its plan unchanged. */
    static Object describe(Axis axis) {
        if (!(axis instanceof Axis.Ranged range)) {
            return ((Axis.Listed) axis).values();
        }
        Draft draft = new Draft();
        draft.set("min", range.min().doubleValue());
        draft.set("max", range.max().doubleValue());
        if (range instanceof Axis.Stepped stepped) {
            draft.set("step", stepped.step().doubleValue());
        }
        if (range instanceof Axis.Counted counted) {
            draft.set("count", counted.size());
        }
        if (range.scale() != Scale.LINEAR) {
            draft.set("scale", range.scale());
        }
        if (range instanceof Axis.Spread spread && spread.isWhole()) {
            draft.set("whole", true);
        }
        return draft;
    }
}
