package org.cellcolony;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.OutputFile;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.snapshot.Saved;
import org.cellcolony.internal.snapshot.SnapshotFile;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.StopWhen;

/**
 * All of a world at one tick: its scenario, policies, cells with their memory, and orders past and pending. Immutable.
 * A restored world goes on exactly as the original does, in any JVM.
 */
public final class Snapshot {
    private final Scenario scenario;
    private final WorldState state;
    private final List<Optional<PolicySpec>> specs;
    /** The policy objects by colony, for a snapshot that was taken in this JVM. */
    private final Map<String, Policy> kept;

    /** The colonies that started with a policy that the scenario cannot name. */
    private final List<Script.HandedIn> startedUnnamed;

    private final int rules;

    private Snapshot(
            Scenario scenario,
            WorldState state,
            List<Optional<PolicySpec>> specs,
            Map<String, Policy> kept,
            List<Script.HandedIn> startedUnnamed,
            int rules) {
        this.startedUnnamed = startedUnnamed;
        this.scenario = scenario;
        this.state = state;
        this.specs = specs;
        this.kept = kept;
        this.rules = rules;
    }

    static Snapshot of(Scenario scenario, WorldState frozen, List<Policy> policies, List<Script.HandedIn> unnamed) {
        Map<String, Policy> kept = new HashMap<>();
        for (int colony = 0; colony < policies.size(); colony++) {
            kept.put(frozen.colonyName(colony), policies.get(colony));
        }
        return new Snapshot(
                scenario, frozen, policies.stream().map(Policy::spec).toList(), kept, unnamed, SnapshotFile.RULES);
    }

    /**
     * Reads a file of any size. No code that it names is run.
     *
     * @throws InvalidInputException if it is missing, cut off, corrupt, or from a newer release
     */
    public static Snapshot load(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                return of(SnapshotFile.read(() -> InputFiles.open(file), file.toString()));
            }
            // A pipe can be read only once.
            try (InputStream in = InputFiles.open(file)) {
                return fromBytes(in.readAllBytes(), file.toString());
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(file, e);
        }
    }

    /**
     * Whether a file starts as a snapshot does. False for one that cannot be read, and for a pipe, which is left unread.
     *
     * @since 0.2.0
     */
    public static boolean isSnapshot(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return SnapshotFile.hasSignature(in);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** As {@link #load}, from the bytes of {@link #toBytes}. */
    public static Snapshot fromBytes(byte[] bytes) {
        return fromBytes(bytes, "bytes");
    }

    private static Snapshot fromBytes(byte[] bytes, String name) {
        try {
            return of(SnapshotFile.read(() -> new ByteArrayInputStream(bytes), name));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Snapshot of(Saved saved) {
        PolicyCatalog catalog = PolicyCatalog.load().with(new NamedFiles(Path.of(""), saved.files(), null));
        Scenario scenario = new Scenario(saved.scenario(), catalog, UserCode.NONE, saved.blueprint());
        return new Snapshot(scenario, saved.state(), saved.policies(), Map.of(), saved.unnamed(), saved.rules());
    }

    /** Writes a compressed, checksummed file, which appears whole or not at all. */
    public void save(Path file) throws IOException {
        OutputFile.writeWhole(file, this::writeTo);
    }

    /** The bytes that {@link #save} writes. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private void writeTo(OutputStream out) throws IOException {
        SnapshotFile.write(
                new Saved(
                        scenario.document,
                        scenario.blueprint,
                        scenario.catalog.files().held(),
                        specs,
                        startedUnnamed,
                        state,
                        rules),
                out);
    }

    /**
     * A new world that goes on from here.
     *
     * @throws InvalidInputException naming each colony whose policy has to be handed in
     */
    public World restore() {
        return restore(Map.of());
    }

    /**
     * A new world that goes on from here, with these policies by colony. A snapshot that was loaded needs one for each
     * colony whose policy has no name or no provider, and any other may be replaced. The new world's {@link
     * World#scenario() scenario} names them.
     *
     * @throws InvalidInputException naming each colony whose policy has to be handed in
     */
    public World restore(Map<String, ? extends Policy> policies) {
        return restore(policies, 1);
    }

    /** As {@link #restore(Map)}, with this many {@link WorldBuilder#threads(int) threads}. */
    public World restore(Map<String, ? extends Policy> policies, int threads) {
        Range.THREADS.checkInt("threads", threads);
        policies.keySet().forEach(state.blueprint::requireColony);
        List<Policy> chosen = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (int colony = 0; colony < specs.size(); colony++) {
            String name = state.colonyName(colony);
            Optional<PolicySpec> spec = specs.get(colony);
            Policy policy = policies.containsKey(name) ? policies.get(name) : kept.get(name);
            if (policy != null) {
                chosen.add(policy);
            } else if (spec.isPresent() && scenario.catalog.canCreate(spec.get())) {
                chosen.add(scenario.catalog.create(spec.get()));
            } else {
                missing.add("colony " + Words.quote(name) + " needs its policy handed in again, because "
                        + spec.map(known -> "nothing on the class path provides " + Words.quote(known.name()))
                                .orElse("it has no name"));
            }
        }
        if (!missing.isEmpty()) {
            throw new InvalidInputException(missing);
        }
        Set<String> handedIn = new HashSet<>(policies.keySet());
        // Of a colony whose policy an edit has replaced since, only the snapshot knows.
        List<Script.HandedIn> unnamed = Stream.concat(
                        PolicyNames.unnamed(scenario, chosen, state.blueprint).stream(),
                        startedUnnamed.stream()
                                .filter(start -> state.blueprint
                                        .colonies()
                                        .get(state.blueprint.requireColony(start.colony()))
                                        .hasEditedPolicy()))
                .toList();
        unnamed.forEach(policy -> handedIn.add(policy.colony()));
        List<Rule> ruleObjects = scenario.makeRules();
        Engine engine = new Engine(state.copy(), chosen, scenario.catalog, threads);
        engine.editor().checkScheduledPolicies();
        return new World(PolicyNames.update(scenario, chosen, state.blueprint), engine, ruleObjects, handedIn, unnamed);
    }

    /**
     * A copy in which this object is the rule of that name. A snapshot that was loaded needs each that was an object.
     *
     * @since 0.2.0
     */
    public Snapshot withRule(String name, Rule rule) {
        Problems.checkKnown("rule", name, scenario.rules());
        return with(scenario.withRule(name, rule));
    }

    /**
     * A copy with this measure, as {@link Scenario#withMeasure}.
     *
     * @since 0.2.0
     */
    public Snapshot withMeasure(String name, Measure measure) {
        return with(scenario.withMeasure(name, measure));
    }

    /**
     * A copy in which a name stands for this policy, as {@link Scenario#withPolicy}.
     *
     * @since 0.2.0
     */
    public Snapshot withPolicy(String name, Policy policy) {
        return with(scenario.withPolicy(name, policy));
    }

    /**
     * A copy that runs the source files and jars that it holds, as {@link Scenario#withCode}.
     *
     * @since 0.2.0
     */
    public Snapshot withCode(CodeLoader loader) {
        return with(scenario.withCode(loader));
    }

    /** Takes a scenario that differs only in its stop settings or its code. */
    private Snapshot with(Scenario changed) {
        Blueprint edited = changed.blueprint.edited(state.terrain, state.blueprint.colonies());
        return new Snapshot(changed, state.copy(edited), specs, kept, startedUnnamed, rules);
    }

    /** A copy whose run ends at this time at the latest, counted from time zero. */
    public Snapshot stopAfter(double seconds) {
        return withStop("seconds", seconds);
    }

    /** A copy whose run this ends sooner. */
    public Snapshot stopWhen(StopWhen when) {
        return withStop("when", when);
    }

    private Snapshot withStop(String key, Object value) {
        Node document = KeyPath.set(scenario.document, "stop." + key, Node.of(value));
        Blueprint blueprint = ScenarioReader.read(document, PolicyCatalog.EMPTY);
        return with(new Scenario(document, scenario.catalog, scenario.userCode, blueprint));
    }

    /** The world as it was, to look at without restoring it. */
    public Frame frame() {
        return new Frame(state.copy(), List.of());
    }

    /**
     * The version of the rules that the world ran under. A restored one follows {@linkplain World#rulesVersion() today's}.
     *
     * @since 0.2.0
     */
    public int rulesVersion() {
        return rules;
    }

    /** The ticks that the world had done. */
    public long tick() {
        return state.tick;
    }

    /** The scenario that the world started from. */
    public Scenario scenario() {
        return scenario;
    }

    /** The policy of each colony whose policy has a name, in the order of the colonies. */
    public Map<String, PolicySpec> policies() {
        Map<String, PolicySpec> named = new LinkedHashMap<>();
        for (int colony = 0; colony < specs.size(); colony++) {
            String name = state.colonyName(colony);
            specs.get(colony).ifPresent(spec -> named.put(name, spec));
        }
        return Collections.unmodifiableMap(named);
    }
}
