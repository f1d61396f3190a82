package org.cellcolony;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.KeyPath;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.internal.tick.Engine;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Sets up a world: a scenario, and the policies that play it. Start from {@link World#builder}. */
public final class WorldBuilder {
    private final PolicyCatalog catalog;
    private final Map<String, Policy> policies = new LinkedHashMap<>();
    private Node document;
    /** The scenario that was given, for as long as the document is still its own. */
    private @Nullable Scenario checked;

    private OptionalLong seed = OptionalLong.empty();

    WorldBuilder(double width, double height) {
        catalog = PolicyCatalog.load();
        document = new ScenarioBuilder(width, height).document();
    }

    WorldBuilder(Scenario scenario) {
        catalog = scenario.catalog;
        document = scenario.document;
        checked = scenario;
    }

    /** The seed of all chance, in place of the scenario's. */
    public WorldBuilder seed(long seed) {
        this.seed = OptionalLong.of(seed);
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
     * Builds a new world at tick 0. The builder can be used again.
     *
     * @throws InvalidInputException if a value is not allowed, or a colony or policy is unknown
     */
    public World build() {
        Scenario scenario = checked != null ? checked : new Scenario(document, catalog);
        Blueprint blueprint = scenario.blueprint;
        policies.keySet().forEach(blueprint::requireColony);
        List<Policy> chosen = blueprint.colonies().stream().map(this::policyOf).toList();
        return new World(scenario, Engine.start(blueprint, seed.orElse(blueprint.seed()), chosen));
    }

    private Policy policyOf(Blueprint.ColonyPlan colony) {
        Policy handedIn = policies.get(colony.name());
        try {
            return handedIn != null ? handedIn : catalog.create(colony.policy());
        } catch (InvalidInputException e) {
            throw new InvalidInputException("colony " + Words.quote(colony.name()) + ": " + e.getMessage(), e);
        }
    }

    private WorldBuilder addColony(ColonySpec colony) {
        List<Node> colonies = new ArrayList<>();
        if (document instanceof Node.Mapping root && root.entries().get("colonies") instanceof Node.Sequence list) {
            colonies.addAll(list.items());
        }
        colonies.add(colony.draft.toNode());
        return set("colonies", colonies);
    }

    private WorldBuilder set(String key, Object value) {
        document = KeyPath.set(document, key, Node.of(value));
        checked = null;
        return this;
    }
}
