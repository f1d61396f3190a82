package org.cellcolony.sweep.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Scale;

/**
 * The values of an axis in a few groups: one for each value if they fit, or else one for each stretch of neighbours.
 *
 * @param centres where each bin lies on a number line, or its logarithm on a log scale; empty if the values are not numbers
 * @param finder gives the bin of a value
 */
record Bins(List<String> labels, List<Double> centres, boolean isMerged, Scale scale, ToIntFunction<Node> finder) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final int MOST_CATEGORIES = 24;
    private static final int FEWEST_SAMPLED = 4;
    private static final int MOST_MERGED = 20;
    private static final int FEWEST_DIGITS = 3;
    private static final int MOST_DIGITS = 15;
    private static final int DRAWS_PER_HEAT_CELL = 5;

    static Bins of(Design design, Axis axis, int most) {
        int count =
                design.isSampled(axis) ? Math.min(most, suitedTo(design.sample().orElseThrow())) : most;
        if (axis instanceof Axis.Listed listed) {
            return ofList(listed.values(), count);
        }
        if (axis instanceof Axis.Stepped stepped) {
            boolean fits = stepped.size() <= Math.min(most, MOST_MERGED);
            return ofNumbers(
                    stepped.size(),
                    index -> number(stepped.value(index)),
                    fits ? most : count,
                    Scale.LINEAR,
                    Words::of);
        }
        if (axis instanceof Axis.Counted counted) {
            double[] values = LongStream.range(0, counted.size())
                    .mapToDouble(index -> number(counted.value(index)))
                    .distinct()
                    .toArray();
            boolean fits = values.length <= Math.min(most, MOST_MERGED);
            return ofNumbers(
                    values.length,
                    index -> values[(int) index],
                    fits ? most : count,
                    counted.scale(),
                    briefSpelling(values));
        }
        Axis.Continuous range = (Axis.Continuous) axis;
        return range.scale() == Scale.LOG
                ? ofLogRange(range, count)
                : ofRange(range.min().doubleValue(), range.max().doubleValue(), count);
    }

    int size() {
        return labels.size();
    }

    private static int suitedTo(Design.Sample sample) {
        int side = (int) Math.sqrt((double) sample.count() / DRAWS_PER_HEAT_CELL);
        return Math.max(FEWEST_SAMPLED, Math.min(MOST_MERGED, side));
    }

    private static Bins ofList(List<Node> values, int most) {
        if (!values.stream().allMatch(Bins::isNumber)) {
            return ofCategories(values, Math.min(most, MOST_CATEGORIES));
        }
        double[] sorted = values.stream().mapToDouble(Bins::number).sorted().toArray();
        double[] distinct = IntStream.range(0, sorted.length)
                .filter(index -> index == 0 || sorted[index] > sorted[index - 1])
                .mapToDouble(index -> sorted[index])
                .toArray();
        return ofNumbers(distinct.length, index -> distinct[(int) index], most, Scale.LINEAR, Words::of);
    }

    /** In the plan's order. Those that do not fit share the last bin. */
    private static Bins ofCategories(List<Node> values, int most) {
        List<String> first =
                values.stream().map(Axis::label).distinct().limit(most + 1L).toList();
        boolean isMerged = first.size() > most;
        List<String> named = isMerged ? first.subList(0, most - 1) : first;
        List<String> labels = new ArrayList<>(named.stream().map(PageJson::clip).toList());
        if (isMerged) {
            long others = values.stream()
                    .filter(value -> !named.contains(Axis.label(value)))
                    .count();
            labels.add(Words.grouped(others) + " others");
        }
        return new Bins(labels, List.of(), isMerged, Scale.LINEAR, value -> {
            int index = named.indexOf(Axis.label(value));
            return index < 0 ? named.size() : index;
        });
    }

    /** Shares ascending numbers out evenly. */
    private static Bins ofNumbers(
            long size, LongToDoubleFunction numbers, int most, Scale scale, DoubleFunction<String> spelling) {
        int count = size <= most ? (int) size : Math.min(most, MOST_MERGED);
        long[] firsts = IntStream.rangeClosed(0, count)
                .mapToLong(bin -> size / count * bin + size % count * bin / count)
                .toArray();
        double[] lows = new double[count];
        double[] highs = new double[count];
        Arrays.setAll(lows, bin -> numbers.applyAsDouble(firsts[bin]));
        Arrays.setAll(highs, bin -> numbers.applyAsDouble(firsts[bin + 1] - 1));
        return ofStretches(lows, highs, scale, spelling);
    }

    private static Bins ofRange(double min, double max, int most) {
        int count = min < max ? most : 1;
        double width = (max - min) / count;
        double[] lows = new double[count];
        double[] highs = new double[count];
        Arrays.setAll(lows, bin -> min + bin * width);
        Arrays.setAll(highs, bin -> min + (bin + 1) * width);
        // An edge is spelled to the place of the second digit of a bin's width.
        int places = new BigDecimal(width)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .scale();
        return ofStretches(
                lows,
                highs,
                Scale.LINEAR,
                edge -> Words.of(
                        width == 0
                                ? edge
                                : new BigDecimal(edge)
                                        .setScale(Math.max(places, placesOf(min)), RoundingMode.HALF_EVEN)
                                        .doubleValue()));
    }

    /** Whole numbers get bins that hold at least one each. */
    private static Bins ofLogRange(Axis.Continuous range, int most) {
        double max = range.max().doubleValue();
        double[] lows = IntStream.range(0, most)
                .mapToDouble(bin -> number(range.valueAt((double) bin / most)))
                .distinct()
                .toArray();
        double[] highs = new double[lows.length];
        Arrays.setAll(highs, bin -> bin == lows.length - 1 ? max : lows[bin + 1] - (range.isWhole() ? 1 : 0));
        double[] edges = DoubleStream.concat(DoubleStream.of(lows), DoubleStream.of(max))
                .distinct()
                .toArray();
        return ofStretches(lows, highs, Scale.LOG, briefSpelling(edges));
    }

    /** Whole numbers in full, and others to the fewest digits from three on that tell these numbers apart. */
    private static DoubleFunction<String> briefSpelling(double[] distinct) {
        return IntStream.rangeClosed(FEWEST_DIGITS, MOST_DIGITS)
                .<DoubleFunction<String>>mapToObj(digits -> number -> Words.of(
                        number == Math.rint(number)
                                ? number
                                : new BigDecimal(number, new MathContext(digits)).doubleValue()))
                .filter(spelling ->
                        DoubleStream.of(distinct).mapToObj(spelling).distinct().count() == distinct.length)
                .findFirst()
                .orElse(Words::of);
    }

    private static int placesOf(double number) {
        return new BigDecimal(Words.of(number)).scale();
    }

    private static Bins ofStretches(double[] lows, double[] highs, Scale scale, DoubleFunction<String> spelling) {
        List<String> labels = new ArrayList<>();
        List<Double> centres = new ArrayList<>();
        for (int bin = 0; bin < lows.length; bin++) {
            labels.add(spelling.apply(lows[bin]) + (lows[bin] < highs[bin] ? " to " + spelling.apply(highs[bin]) : ""));
            centres.add(
                    scale == Scale.LOG ? StrictMath.log10(lows[bin] * highs[bin]) / 2 : (lows[bin] + highs[bin]) / 2);
        }
        return new Bins(labels, centres, !Arrays.equals(lows, highs), scale, value -> {
            int found = Arrays.binarySearch(lows, number(value));
            return found >= 0 ? found : Math.max(0, -found - 2);
        });
    }

    private static boolean isNumber(Node value) {
        return NUMBER.matcher(Axis.label(value)).matches() && Double.isFinite(number(value));
    }

    /** Adding zero turns -0 into 0. */
    private static double number(Node value) {
        return Double.parseDouble(Axis.label(value)) + 0.0;
    }
}
