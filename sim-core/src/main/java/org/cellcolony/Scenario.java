package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.NamedFiles;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.UnbarredRows;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.order.LoggedEdit;
import org.cellcolony.internal.scenario.Additions;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.CodeReference;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.MapFile;
import org.cellcolony.internal.scenario.MeasurePlan;
import org.cellcolony.internal.scenario.RulePlan;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.scenario.ScenarioSchema;
import org.cellcolony.policy.Policy;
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
    final UserCode userCode;

    /** By colony. They differ from the blueprint's after a restore with other policies. */
    private final Map<String, PolicySpec> policies;

    /** Reads and checks a document. */
    Scenario(Node document, PolicyCatalog catalog, UserCode userCode) {
        this(document, catalog, userCode, ScenarioReader.read(document, catalog));
        userCode.check(blueprint.additions(), catalog.files());
    }

    Scenario(Node document, PolicyCatalog catalog, UserCode userCode, Blueprint blueprint) {
        this(document, catalog, userCode, blueprint, policiesOf(blueprint));
    }

    private Scenario(
            Node document,
            PolicyCatalog catalog,
            UserCode userCode,
            Blueprint blueprint,
            Map<String, PolicySpec> policies) {
        this.document = document;
        this.catalog = catalog;
        this.userCode = userCode;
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
        return new Scenario(PolicyNames.write(document, changed), catalog, userCode, blueprint, all);
    }

    private Scenario withCatalog(PolicyCatalog changed) {
        return new Scenario(document, changed, userCode, blueprint, policies);
    }

    /** A copy that holds the files that a world will need as it runs, so that snapshots do too. */
    Scenario holdingFiles(List<LoggedEdit> log) {
        NamedFiles held = catalog.files();
        Stream<PolicySpec> logged = log.stream()
                .flatMap(entry -> entry.edit().ifWithPolicy())
                .filter(edit -> edit.handedIn() == null)
                .map(EditPlan.WithPolicy::policy);
        for (String name : Stream.concat(files().stream(), filesOf(logged)).toList()) {
            if (held.runsCode() || !PolicySpec.of(name).namesCode()) {
                held = held.holding(name, UserCode.read(name, blueprint.additions(), held));
            }
        }
        return held.equals(catalog.files()) ? this : withCatalog(catalog.with(held));
    }

    private Stream<String> filesOf(Stream<PolicySpec> specs) {
        return specs.filter(policy -> policy.data().length == 0 && catalog.needsBytes(policy.name()))
                .map(PolicySpec::name);
    }

    /** Takes a document that differs only in its rules or measures. Its policies may still have to be handed in. */
    private Scenario withCodeEntries(Node changed, UserCode objects) {
        Blueprint read = ScenarioReader.read(changed, PolicyCatalog.EMPTY);
        objects.check(read.additions(), catalog.files());
        return new Scenario(changed, catalog, objects, read, policies);
    }

    /** An object for each of the rules. */
    List<Rule> makeRules() {
        return blueprint.additions().rules().stream()
                .map(plan -> userCode.ruleOf(plan, catalog.files()))
                .toList();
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
    private static Scenario of(Node document, Path folder) {
        return new Scenario(
                MapFile.inline(document, folder), PolicyCatalog.load().in(folder), UserCode.NONE);
    }

    /** Reads a YAML or JSON file, and the file of its map if it names one. */
    public static Scenario load(Path file) {
        Node document = UnbarredRows.read(file);
        return of(document, Objects.requireNonNullElse(file.getParent(), Path.of("")));
    }

    /** Reads YAML or JSON text. */
    public static Scenario parse(String text) {
        return parse(text, Path.of(""));
    }

    /**
     * As {@link #parse(String)}, with the paths in the text starting at this folder.
     *
     * @since 0.2.0
     */
    public static Scenario parse(String text, Path folder) {
        return of(UnbarredRows.parse(text, "scenario"), folder);
    }

    /** The JSON Schema of scenario files, for editors. */
    public static String jsonSchema() {
        return ScenarioSchema.text();
    }

    /**
     * A copy with one value changed, as in {@code with("colonies.red.traits.speed", 90)}.
     *
     * @param key a dotted path; a list entry goes by its name, by its number from 0, or by {@code *} for all, and
     *     {@code +} adds to the list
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
        return changedTo(MapFile.inline(changed, Path.of("")));
    }

    /** Reads and checks a document that was made from this one's. */
    Scenario changedTo(Node changed) {
        Blueprint read = ScenarioReader.readChanged(changed, catalog, document, blueprint);
        userCode.check(read.additions(), catalog.files());
        return new Scenario(changed, catalog, userCode, read);
    }

    /**
     * A copy in which this object is the rule of that name, with the parameters that the scenario gives it. If there is no
     * such rule, it is added after the others. A file holds only the name, so hand it in again after loading one.
     *
     * @since 0.2.0
     */
    public Scenario withRule(String name, Rule rule) {
        List<RulePlan> rules = blueprint.additions().rules();
        int index = rules().indexOf(name);
        if (index < 0 && rules().stream().anyMatch(name::equalsIgnoreCase)) {
            throw new InvalidInputException(Words.unknown("rule", name, rules()));
        }
        Draft entry = UserCode.entryOfRule(name);
        if (index >= 0) {
            entry.set("parameters", rules.get(index).parameters().node());
        }
        return withCodeEntries(KeyPath.setEntry(document, "rules", index, entry.toNode()), userCode.with(name, rule));
    }

    /**
     * A copy with this measure, in place of any of that name. One from the static methods of {@link Measure} becomes part of
     * the scenario's text. Of any other, a file holds only the name.
     *
     * @since 0.2.0
     */
    public Scenario withMeasure(String name, Measure measure) {
        Node entry = UserCode.entryOfMeasure(name, measure).toNode();
        return withCodeEntries(
                KeyPath.setEntry(document, "measures", measures().indexOf(name), entry), userCode.with(name, measure));
    }

    /**
     * A copy in which a name of your choice stands for this object, wherever a policy is named from now on: in {@link #with},
     * in an {@link Edit} or in an order log.
     *
     * @since 0.2.0
     */
    public Scenario withPolicy(String name, Policy policy) {
        return withCatalog(catalog.with(name, requireNonNull(policy, "policy")));
    }

    /**
     * A copy that runs the source files and jars that it names, with all the rights of this program. The files of its rules,
     * measures and schedule are read now.
     *
     * @throws InvalidInputException if a rule or a measure cannot be loaded, or does not take its parameters
     * @since 0.2.0
     */
    public Scenario withCode(CodeLoader loader) {
        Scenario loaded =
                withCatalog(catalog.with(catalog.files().with(loader::load))).holdingFiles(List.of());
        userCode.check(blueprint.additions(), loaded.catalog.files());
        return loaded;
    }

    /**
     * A copy in which these bytes stand for the file of code or weights of this name, which is then not read.
     *
     * @since 0.2.0
     */
    public Scenario withFile(String name, byte[] bytes) {
        return withCatalog(catalog.with(catalog.files().holding(requireNonNull(name, "name"), bytes.clone())));
    }

    /**
     * The names of the files of code or weights that its rules, measures and schedule name. Those of the colonies are in
     * {@link #policies}.
     *
     * @since 0.2.0
     */
    public List<String> files() {
        Additions additions = blueprint.additions();
        Stream<String> ofPolicies = filesOf(additions.scheduledPolicies());
        return Stream.concat(additions.code().filter(CodeReference::isFile).map(CodeReference::source), ofPolicies)
                .distinct()
                .toList();
    }

    /**
     * The bytes of one of its {@link #files}: those that it holds, or else those on the disk.
     *
     * @since 0.2.0
     */
    public byte[] readFile(String name) {
        return UserCode.read(Problems.checkKnown("file", name, files()), blueprint.additions(), catalog.files())
                .clone();
    }

    /**
     * The objects that it was handed, which no file holds, under keys such as {@code rule plague}, {@code measure clusters}
     * and {@code policy mine}.
     *
     * @since 0.2.0
     */
    public Map<String, Object> handedIn() {
        Map<String, Object> objects = new TreeMap<>();
        userCode.rules()
                .forEach((name, rule) -> objects.put(
                        "rule " + name, rule instanceof RuleWithParameters declaring ? declaring.body() : rule));
        userCode.measures().forEach((name, measure) -> objects.put("measure " + name, measure));
        catalog.handedIn().forEach((name, policy) -> objects.put("policy " + name, policy));
        return Collections.unmodifiableMap(objects);
    }

    /**
     * The names of its rules, in their order.
     *
     * @since 0.2.0
     */
    public List<String> rules() {
        return blueprint.additions().rules().stream().map(RulePlan::name).toList();
    }

    /**
     * The edits of its schedule that are due at the end of a tick, in their order, and each once however often it is due.
     * Those of tick 0 are part of a world's start.
     *
     * @since 0.2.0
     */
    public List<Edit> editsScheduledIn(long tick) {
        return blueprint.additions().schedule().stream()
                .filter(entry -> entry.timesBy(tick, tickSeconds()) > entry.timesBy(tick - 1, tickSeconds()))
                .map(entry -> new Edit(entry.edit()))
                .toList();
    }

    /**
     * The names of its own measures, in their order.
     *
     * @since 0.2.0
     */
    public List<String> measures() {
        return blueprint.additions().measures().stream().map(MeasurePlan::name).toList();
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

    /**
     * The team that a colony starts in, which is of its own name unless the scenario gives another.
     *
     * @since 0.2.0
     */
    public String teamOf(String colony) {
        return blueprint.colonies().get(blueprint.requireColony(colony)).team();
    }

    /** The names of the species. */
    public List<String> species() {
        return blueprint.speciesNames();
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

    /**
     * The names of the genes, in alphabetical order. Each is a {@linkplain Cell#variable cell variable}.
     *
     * @since 0.2.0
     */
    public List<String> genes() {
        return blueprint
                .allNatures()
                .flatMap(nature -> nature.genes().keySet().stream())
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
