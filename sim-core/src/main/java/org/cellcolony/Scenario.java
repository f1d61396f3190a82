package org.cellcolony;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.UnbarredRows;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.MapFile;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.scenario.ScenarioSchema;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;

/**
 * How a world starts and when its run ends. Immutable, always valid, and safe to share between threads. Every method
 * that makes one throws {@link InvalidInputException} with all the problems that it finds.
 */
public final class Scenario {
    final Node document;
    final PolicyCatalog catalog;
    final Blueprint blueprint;
    /** By colony. They differ from the blueprint's after a restore with other policies. */
    private final Map<String, PolicySpec> policies;

    Scenario(Node document, PolicyCatalog catalog) {
        this(document, catalog, ScenarioReader.read(document, catalog));
    }

    Scenario(Node document, PolicyCatalog catalog, Blueprint blueprint) {
        this(document, catalog, blueprint, policiesOf(blueprint));
    }

    private Scenario(Node document, PolicyCatalog catalog, Blueprint blueprint, Map<String, PolicySpec> policies) {
        this.document = document;
        this.catalog = catalog;
        this.blueprint = blueprint;
        this.policies = Collections.unmodifiableMap(policies);
    }

    private static Map<String, PolicySpec> policiesOf(Blueprint blueprint) {
        Map<String, PolicySpec> policies = new LinkedHashMap<>();
        blueprint.colonies().forEach(colony -> policies.put(colony.name(), colony.policy()));
        return policies;
    }

    /** A copy that names these policies, by colony. It shares the blueprint, whose terrain is costly to make. */
    Scenario withPolicies(Map<String, PolicySpec> changed) {
        Map<String, PolicySpec> all = new LinkedHashMap<>(policies);
        all.putAll(changed);
        return new Scenario(PolicyNames.write(document, changed), catalog, blueprint, all);
    }

    /** Starts a scenario for a world of this size. */
    public static ScenarioBuilder builder(double width, double height) {
        return new ScenarioBuilder(width, height);
    }

    /** Starts a scenario for a world of the map's size. */
    public static ScenarioBuilder builder(TileMap map) {
        return new ScenarioBuilder(map);
    }

    /** Takes the folder from which the paths of a map's file and of a trained policy start. */
    static Scenario of(Node document, Path folder) {
        return new Scenario(
                MapFile.inline(document, folder), PolicyCatalog.load().in(folder));
    }

    /** Reads a YAML or JSON file, and the file of its map if it names one. */
    public static Scenario load(Path file) {
        Node document = UnbarredRows.read(file);
        return of(document, Objects.requireNonNullElse(file.getParent(), Path.of("")));
    }

    /** Reads YAML or JSON text. */
    public static Scenario parse(String text) {
        return of(UnbarredRows.parse(text, "scenario"), Path.of(""));
    }

    /** The JSON Schema of scenario files, for editors. */
    public static String jsonSchema() {
        return ScenarioSchema.text();
    }

    /**
     * A copy with one value changed, as in {@code with("colonies.red.traits.speed", 90)}.
     *
     * @param key a dotted path; a list entry goes by its name, by its number from 0, or by {@code *} for all
     * @param value a number, truth value, enum constant, list or map; or text, which is read as YAML if it starts with
     *     a bracket or a quote
     */
    public Scenario with(String key, Object value) {
        return with(Map.of(key, value));
    }

    /** A copy with several values changed, in the map's order, and checked only once all are set. */
    public Scenario with(Map<String, ?> values) {
        Node changed = document;
        for (Map.Entry<String, ?> entry : values.entrySet()) {
            Object value = entry.getValue();
            Node node = value instanceof String text ? DocumentParser.parseValue(text, "") : Node.of(value);
            changed = KeyPath.set(changed, entry.getKey(), node);
        }
        return new Scenario(MapFile.inline(changed, Path.of("")), catalog);
    }

    /** The name, or empty text if it has none. */
    public String name() {
        return blueprint.name();
    }

    /** The seed of a world that is given no other. */
    public long seed() {
        return blueprint.seed();
    }

    /** The length of a tick. */
    public double tickSeconds() {
        return blueprint.arena().tickSeconds();
    }

    /** The time at which a run ends at the latest. */
    public double stopSeconds() {
        return blueprint.stop().seconds();
    }

    /**
     * The whole number of ticks that is nearest to a time, as the rules count every duration.
     *
     * @since 0.2.0
     */
    public long ticksIn(double seconds) {
        return blueprint.arena().ticks(Range.SECONDS.check("seconds", seconds));
    }

    /**
     * The names of the colonies that can win, which are all but the neutral ones, in their order.
     *
     * @since 0.2.0
     */
    public List<String> contenders() {
        return blueprint.colonies().stream()
                .filter(colony -> !colony.isNeutral())
                .map(Blueprint.ColonyPlan::name)
                .toList();
    }

    /** The names of the species. */
    public List<String> species() {
        return blueprint.species().stream().map(Blueprint.SpeciesPlan::name).toList();
    }

    /** The traits that can change from parent to daughter: those that mutate, and those that pay for it. */
    public List<Trait> heritableTraits() {
        return blueprint
                .natures()
                .flatMap(nature -> nature.mutations().values().stream())
                .flatMap(mutation -> Stream.concat(Stream.of(mutation.trait()), mutation.cost().keySet().stream()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The policy that the scenario names for each colony, in the order of the colonies. */
    public Map<String, PolicySpec> policies() {
        return policies;
    }

    /** The scenario as YAML, which {@link #parse} reads back. */
    public String toYaml() {
        return DocumentWriter.toYaml(document);
    }

    /** The scenario as JSON, which {@link #parse} reads back. */
    public String toJson() {
        return DocumentWriter.toJson(document);
    }
}
