package org.cellcolony.sweep.internal.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Reads a plan and reports all that is wrong with it. Its keys are judged later, against the scenario. */
public final class PlanReader {
    private static final long MOST_RUNS = 1_000_000_000;
    private static final Range COUNT = Range.whole(1, MOST_RUNS);
    private static final Range INTERVAL = Range.of(0.001, 1e9);

    private PlanReader() {}

    /** Whether a document is meant as a plan, not as a scenario. */
    public static boolean isPlan(Node document) {
        return document instanceof Node.Mapping root
                && !root.entries().containsKey("colonies")
                && Stream.of("scenario", "vary", "replicates").anyMatch(root.entries()::containsKey);
    }

    public static Plan read(Node document) {
        if (document instanceof Node.Mapping root && root.entries().containsKey("colonies")) {
            throw Problems.fatal(
                    root.origin(), "", "this is a scenario, not a plan; a plan names one, as in 'scenario: classic'");
        }
        return Problems.readOrThrow(document, "", PlanReader::readPlan);
    }

    private static Plan readPlan(Section root) {
        root.checkFormat(Plan.FORMAT);
        String name = root.text("name", "");
        String scenario = root.require("scenario").map(value -> value.text("")).orElse("");
        long seed = root.get("seed").map(value -> value.exactLong(1)).orElse(1L);
        long replicates = (long) root.number("replicates", COUNT, 1);
        Optional<Design.Sample> sample = root.get("sample").map(value -> value.section(PlanReader::readSample));
        Map<String, Node> fixed = new LinkedHashMap<>();
        root.section("set", PlanReader::settings).forEach((key, value) -> fixed.put(key, value.node()));
        List<Axis> axes = new ArrayList<>();
        root.section("vary", PlanReader::settings).forEach((key, value) -> {
            if (fixed.containsKey(key)) {
                value.reject("this key is also under 'set'; keep one of the two");
            }
            axes.add(AxisReader.read(key, value, sample.isPresent()));
        });
        OptionalDouble everySeconds = root.has("series")
                ? OptionalDouble.of(root.section("series", series -> series.requireNumber("everySeconds", INTERVAL, 1)))
                : OptionalDouble.empty();
        List<Node> measures =
                root.get("measures").map(list -> list.list(Value::node)).orElse(List.of());
        List<Keep> keep = root.get("keep").map(PlanReader::readKeep).orElse(List.of());
        boolean isSobol =
                sample.filter(drawn -> drawn.method() == Design.Method.SOBOL).isPresent();
        Design.Seeds usual = isSobol ? Design.Seeds.INDEPENDENT : Design.Seeds.PAIRED;
        Design.Seeds seeds =
                root.get("seeds").map(value -> readSeeds(value, usual)).orElse(usual);
        Design apart = new Design(
                seed,
                replicates,
                List.copyOf(axes),
                sample,
                seeds,
                IntStream.range(0, axes.size()).boxed().toList());
        Optional<Value> together = root.get("together");
        Design design = apart;
        if (together.isPresent() && root.isSoundSoFar() && isWithinLimit(apart::longestAxis)) {
            design = new Design(
                    seed, replicates, apart.axes(), sample, seeds, TogetherReader.read(together.get(), apart));
        }
        if (root.isSoundSoFar()) {
            checkSize(root, design);
        }
        return new Plan(name, scenario.strip(), design, fixed, everySeconds, measures, keep, root.has("seeds"));
    }

    private static Design.Sample readSample(Section sample) {
        return new Design.Sample(
                sample.choice("method", Design.Method.LHS), (long) sample.requireNumber("count", COUNT, 1));
    }

    private static Map<String, Value> settings(Section section) {
        Map<String, Value> settings = new LinkedHashMap<>();
        for (String key : section.keys()) {
            Value value = section.get(key).orElseThrow();
            if (key.strip().equals("seed")) {
                value.reject("each replicate gets a seed of its own; give the plan 'seed' and 'replicates'");
            }
            settings.put(key.strip(), value);
        }
        return settings;
    }

    private static Design.Seeds readSeeds(Value seeds, Design.Seeds fallback) {
        if (seeds.node() instanceof Node.Sequence || Axis.label(seeds.node()).matches("\\d+")) {
            seeds.reject(
                    "give 'paired' or 'independent'; 'replicates' says how many seeds there are, and 'seed' which");
            return fallback;
        }
        return seeds.choice(fallback);
    }

    private static List<Keep> readKeep(Value keep) {
        List<Value> entries = keep.node() instanceof Node.Sequence ? keep.list(entry -> entry) : List.of(keep);
        return entries.stream()
                .map(entry -> entry.choice(Keep.CELLS))
                .distinct()
                .sorted()
                .toList();
    }

    private static void checkSize(Section root, Design design) {
        if (design.sample().isPresent() && design.axes().stream().noneMatch(design::isSampled)) {
            root.reject("sample", "there is nothing to sample; give 'vary' a range, as in {min: 50, max: 90}");
        } else if (design.saltelli()
                .filter(scheme -> scheme.inputs() > Saltelli.MOST_INPUTS)
                .isPresent()) {
            root.reject("sample", "a Sobol sample takes at most " + Words.grouped(Saltelli.MOST_INPUTS) + " keys");
        } else if (!isWithinLimit(design::runs) || !isWithinLimit(design::longestAxis)) {
            root.reject("the plan is over the limit of " + Words.grouped(MOST_RUNS) + " runs, or steps in one range");
        }
    }

    private static boolean isWithinLimit(LongSupplier size) {
        try {
            return size.getAsLong() <= MOST_RUNS;
        } catch (ArithmeticException overflow) {
            return false;
        }
    }
}
