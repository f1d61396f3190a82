package org.cellcolony.sweep.internal;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.CodeLoader;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Code;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.TextRows;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.JobFiles;
import org.cellcolony.sweep.internal.plan.Plan;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.cellcolony.sweep.internal.plan.TypedKeys;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that the runs of a sweep need, so that any machine can do them.
 *
 * @param files the maps, weights and code that the plan and the scenario name, by those names
 * @param runTimeout the time on the wall clock after which a run is given up
 * @param loader of the rules and measures, once their code may run; it does not travel
 */
public record Job(
        Plan plan,
        Scenario scenario,
        Map<String, byte[]> files,
        Optional<Duration> runTimeout,
        Optional<CodeLoader> loader) {
    /** For all that travels to executors. A file of code or weights is one long text. */
    public static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    /** Lives only on the way from a driver to its executors, which run the same release. */
    record Packed(String plan, String scenario, Map<String, byte[]> files, long timeoutNanos) {}

    public Job(Plan plan, Scenario scenario, Map<String, byte[]> files, Optional<Duration> runTimeout) {
        this(plan, scenario, files, runTimeout, Optional.empty());
    }

    /** The caller has made sure that the job's code may run. */
    public Job runningCode() {
        return loader.isPresent() ? this : new Job(plan, scenario, files, runTimeout, Optional.of(Code.trusted()));
    }

    public byte[] toBytes() {
        return JSON.writeValueAsBytes(new Packed(
                DocumentWriter.toCompactJson(plan.toNode()),
                scenario.toJson(),
                files,
                runTimeout.map(Duration::toNanos).orElse(0L)));
    }

    public static Job fromBytes(byte[] bytes) {
        Packed packed = JSON.readValue(bytes, Packed.class);
        return new Job(
                PlanReader.read(DocumentParser.parse(packed.plan(), "scenario")),
                Scenario.parse(packed.scenario()),
                packed.files(),
                Optional.of(Duration.ofNanos(packed.timeoutNanos())).filter(timeout -> !timeout.isZero()));
    }

    /** This job as an executor gets it. It knows no path or line of the user's, so no row depends on one. */
    public Job portable() {
        if (!scenario.handedIn().isEmpty()) {
            return this; // Objects cannot be packed, and no executor gets them.
        }
        Job unpacked = fromBytes(toBytes());
        return new Job(unpacked.plan, unpacked.scenario, unpacked.files, runTimeout, loader);
    }

    /** The problems of a portable job, less the lines of its packed form. */
    public static List<String> problemsOf(InvalidInputException invalid) {
        return invalid.problems().stream()
                .map(problem -> problem.replaceFirst("^scenario:\\d+: ", ""))
                .toList();
    }

    /**
     * The scenario of one run.
     *
     * @throws InvalidInputException if the values of its point are not allowed
     */
    public Scenario scenarioOf(long run) {
        try {
            return changedFor(run);
        } catch (InvalidInputException invalid) {
            TypedKeys keys = new TypedKeys(plan, scenario);
            List<String> problems =
                    invalid.problems().stream().map(keys::respell).distinct().toList();
            throw problems.equals(invalid.problems()) ? invalid : new InvalidInputException(problems);
        }
    }

    private Scenario changedFor(long run) {
        Design design = plan.design();
        Map<String, Node> values = new LinkedHashMap<>(plan.fixed());
        List<Node> varied = design.valuesAt(design.pointOf(run));
        for (int axis = 0; axis < varied.size(); axis++) {
            values.put(design.axes().get(axis).key(), varied.get(axis));
        }
        Map<String, Node> changes = new LinkedHashMap<>();
        values.forEach((key, value) -> dropOldParameters(key, value, changes));
        values.forEach((key, value) -> change(key, value, changes));
        changes.put("seed", Node.of(design.seedOf(run)));
        if (!plan.measures().isEmpty()) {
            changes.merge("measures.+", Node.of(plan.measures()), Job::joined);
        }
        Scenario changed = scenario.with(changes);
        for (String name : changed.files()) {
            changed = changed.withFile(name, Objects.requireNonNull(files.get(name)));
        }
        return loader.isPresent() && !changed.files().isEmpty() ? changed.withCode(loader.get()) : changed;
    }

    private static Node joined(Node entries, Node more) {
        return Node.of(Stream.of(entries, more)
                .flatMap(node -> node instanceof Node.Sequence list ? list.items().stream() : Stream.of(node))
                .toList());
    }

    /** The parameters that the scenario gives one policy would be refused by another. */
    private void dropOldParameters(String key, Node value, Map<String, Node> changes) {
        if (!key.startsWith("colonies") || !key.endsWith(".policy")) {
            return;
        }
        String path = key.replaceAll("\\[([^]]*)]", ".$1");
        int index = 0;
        for (Map.Entry<String, PolicySpec> colony : scenario.policies().entrySet()) {
            boolean isMeant = Stream.of(colony.getKey(), "*", Integer.toString(index++))
                    .anyMatch(step -> path.equals("colonies." + step + ".policy"));
            if (isMeant && !colony.getValue().name().equalsIgnoreCase(Axis.label(value))) {
                changes.put("colonies." + colony.getKey() + ".parameters", Node.of(Map.of()));
            }
        }
    }

    private void change(String key, Node value, Map<String, Node> changes) {
        Optional<Node> rows = JobFiles.mapFile(key, value).map(this::rowsOf);
        if (rows.isEmpty()) {
            changes.put(key, value);
            return;
        }
        if (value instanceof Node.Mapping map) {
            Map<String, Node> entries = new LinkedHashMap<>(map.entries());
            entries.remove("file");
            changes.put(key, new Node.Mapping(map.origin(), entries));
        }
        changes.put("map.rows", rows.get());
    }

    private Node rowsOf(String file) {
        String text = InputFiles.decode(Objects.requireNonNull(files.get(file)), file);
        return Node.of(TextRows.ofFile(text, file));
    }
}
