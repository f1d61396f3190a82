package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.order.Script;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Sets up a world: a scenario, and the policies that play it. Start from {@link World#builder}. */
public final class WorldBuilder {
    private final PolicyCatalog catalog;
    private final Map<String, Policy> policies = new LinkedHashMap<>();
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private Node document;
    /** The scenario that was given, which need not be checked again unless the document changes. */
    private final @Nullable Scenario given;

    private int threads = 1;
    private OptionalLong seed = OptionalLong.empty();
    private Script script = Script.of(List.of(), List.of());

    WorldBuilder(double width, double height) {
        catalog = PolicyCatalog.load();
        document = new ScenarioBuilder(width, height).document();
        given = null;
    }

    WorldBuilder(Scenario scenario) {
        catalog = scenario.catalog;
        document = scenario.document;
        given = scenario;
    }

    /** The seed of all chance, in place of the scenario's. */
    public WorldBuilder seed(long seed) {
        this.seed = OptionalLong.of(seed);
        return this;
    }

    /**
     * How many threads share each tick; by default 1. No result or event depends on it. More pay from a few thousand
     * cells on, and call a policy for several cells at once. They end when the world is closed or left idle.
     */
    public WorldBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** The length of a tick. */
    public WorldBuilder tickSeconds(double seconds) {
        return set("world.tickSeconds", seconds);
    }

    /** How collisions are solved. */
    public WorldBuilder physics(Physics physics) {
        return set("world.physics", physics);
    }

    /**
     * As {@link ScenarioBuilder#contest}.
     *
     * @since 0.2.0
     */
    public WorldBuilder contest(Contest contest) {
        return set("world.contest", contest);
    }

    /**
     * As {@link ScenarioBuilder#field}.
     *
     * @since 0.2.0
     */
    public WorldBuilder field(FieldSpec field) {
        return set("fields.+", field.draft);
    }

    /**
     * As {@link ScenarioBuilder#foodKinds}.
     *
     * @since 0.2.0
     */
    public WorldBuilder foodKinds(String... kinds) {
        return set("foodKinds.+", List.of(kinds));
    }

    /** Sets a trait for every cell whose colony does not set it. */
    public WorldBuilder trait(Trait trait, double value) {
        return set("traits." + trait.key(), value);
    }

    /** Adds a colony that has no cells yet. */
    public WorldBuilder colony(String name, Policy policy) {
        return colony(Colony.named(name), policy);
    }

    /** Adds a colony with traits or cells of its own. */
    public WorldBuilder colony(ColonySpec colony, Policy policy) {
        return addColony(colony).policy(colony.name, policy);
    }

    /** Hands a colony this policy, in place of the one that the scenario names. */
    public WorldBuilder policy(String colony, Policy policy) {
        policies.put(requireNonNull(colony, "colony"), requireNonNull(policy, "policy"));
        return this;
    }

    /**
     * As {@link Scenario#withRule}: hands in the rule of this name, or adds one.
     *
     * @since 0.2.0
     */
    public WorldBuilder rule(String name, Rule rule) {
        rules.put(requireNonNull(name, "name"), requireNonNull(rule, "rule"));
        return this;
    }

    /**
     * As {@link ScenarioBuilder#cellVariable}.
     *
     * @since 0.2.0
     */
    public WorldBuilder cellVariable(String name, double start) {
        return set("variables.cell." + name, start);
    }

    /**
     * As {@link ScenarioBuilder#worldVariable}.
     *
     * @since 0.2.0
     */
    public WorldBuilder worldVariable(String name, double start) {
        return set("variables.world." + name, start);
    }

    /**
     * Has a log's orders and edits take place as the world gets to their ticks. The log's seed is used, unless {@link
     * #seed(long)} gives another. Up to the log's last tick, only the time limit ends a {@link World#run}. A policy
     * that the recorded scenario could not name, such as a lambda, has to be {@linkplain #policy handed in} again.
     */
    public WorldBuilder replay(OrderLog log) {
        script = log.script;
        return this;
    }

    /**
     * Builds a new world at tick 0. The builder can be used again.
     *
     * @throws InvalidInputException if a value is not allowed, a colony, policy or rule is unknown, or the log to replay has
     *     newer rules or lacks a policy
     */
    public World build() {
        Node complete = completeDocument();
        Scenario scenario = given == null
                ? new Scenario(complete, catalog, UserCode.NONE)
                : complete.equals(given.document) ? given : given.changedTo(complete);
        for (Map.Entry<String, Rule> rule : rules.entrySet()) {
            scenario = scenario.withRule(rule.getKey(), rule.getValue());
        }
        return build(scenario.holdingFiles(script.edits()));
    }

    private World build(Scenario scenario) {
        Blueprint blueprint = scenario.blueprint;
        policies.keySet().forEach(blueprint::requireColony);
        ReplayCheck.check(script, scenario, policies.keySet());
        List<Policy> chosen = scenario.policies().entrySet().stream()
                .map(colony -> policyOf(colony.getKey(), colony.getValue()))
                .toList();
        List<Rule> ruleObjects = scenario.makeRules();
        Engine engine = Engine.start(blueprint, chosen, scenario.catalog, threads);
        engine.editor().checkScheduledPolicies();
        engine.editor().replay(script);
        return new World(
                scenario,
                engine,
                ruleObjects,
                Set.copyOf(policies.keySet()),
                PolicyNames.unnamed(scenario, chosen, blueprint));
    }

    /** Writes the seed and the names of policies into the scenario, so that it makes this world again. */
    private Node completeDocument() {
        OptionalLong chosenSeed = seed.isPresent() ? seed : script.seed();
        Node complete =
                chosenSeed.isEmpty() ? document : KeyPath.set(document, "seed", Node.of(chosenSeed.getAsLong()));
        Map<String, PolicySpec> specs = new LinkedHashMap<>();
        policies.forEach(
                (colony, policy) -> PolicyNames.specOf(policy, catalog).ifPresent(spec -> specs.put(colony, spec)));
        return PolicyNames.write(complete, specs);
    }

    private Policy policyOf(String colony, PolicySpec named) {
        Policy handedIn = policies.get(colony);
        try {
            return handedIn != null ? handedIn : catalog.create(named);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("colony " + Words.quote(colony) + ": " + e.getMessage(), e);
        }
    }

    private WorldBuilder addColony(ColonySpec colony) {
        document = KeyPath.setEntry(document, "colonies", -1, colony.draft.toNode());
        return this;
    }

    private WorldBuilder set(String key, Object value) {
        document = KeyPath.set(document, key, Node.of(value));

        return this;
    }
}
