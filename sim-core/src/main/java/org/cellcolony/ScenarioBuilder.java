package org.cellcolony;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.MapFile;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;

/** Says in Java what a scenario file says. Start from {@link Scenario#builder}. */
public final class ScenarioBuilder extends NatureSpec<ScenarioBuilder> {
    private UserCode userCode = UserCode.NONE;

    /** By name, the objects that the schedule's edits hand to colonies. */
    private final Map<String, Policy> policies = new TreeMap<>();

    ScenarioBuilder(TileMap map) {
        draft.set("format", ScenarioReader.FORMAT);
        draft.set("map", map.draft);
    }

    ScenarioBuilder(double width, double height) {
        draft.set("format", ScenarioReader.FORMAT);
        draft.section("world").set("width", width);
        draft.section("world").set("height", height);
    }

    /** A name for people. It changes no result. */
    public ScenarioBuilder name(String name) {
        draft.set("name", name);
        return this;
    }

    /** The seed of all chance. The default is 1. */
    public ScenarioBuilder seed(long seed) {
        draft.set("seed", seed);
        return this;
    }

    /** The length of a tick. The default is 0.05 s. */
    public ScenarioBuilder tickSeconds(double seconds) {
        draft.section("world").set("tickSeconds", seconds);
        return this;
    }

    /** How collisions are solved. The default is {@link Physics#FAST}. */
    public ScenarioBuilder physics(Physics physics) {
        draft.section("world").set("physics", physics);
        return this;
    }

    /** The most cells that the world holds. The default is 5,000,000. */
    public ScenarioBuilder maxCells(int maxCells) {
        draft.section("world").set("maxCells", maxCells);
        return this;
    }

    /**
     * Who wins a contested seat, last unit or kill. The default is {@link Contest#HUNGER}.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder contest(Contest contest) {
        draft.section("world").set("contest", contest);
        return this;
    }

    /**
     * Adds a field.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder field(FieldSpec field) {
        draft.add("fields", field.draft);
        return this;
    }

    /**
     * Adds kinds of food, for bases and diets to name.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder foodKinds(String... kinds) {
        for (String kind : kinds) {
            draft.add("foodKinds", kind);
        }
        return this;
    }

    /** Adds a species. */
    public ScenarioBuilder species(Species species) {
        draft.add("species", species.draft);
        return this;
    }

    /** Adds walls. */
    public ScenarioBuilder walls(Wall... walls) {
        for (Wall wall : walls) {
            draft.add("walls", wall.draft());
        }
        return this;
    }

    /** Adds an objective. */
    public ScenarioBuilder objective(double x, double y, double radius) {
        Draft objective = new Draft();
        objective.set("x", x);
        objective.set("y", y);
        objective.set("radius", radius);
        draft.add("objectives", objective);
        return this;
    }

    /** Adds a colony. */
    public ScenarioBuilder colony(ColonySpec colony) {
        draft.add("colonies", colony.draft);
        return this;
    }

    /** Adds food. */
    public ScenarioBuilder food(FoodSpec... entries) {
        for (FoodSpec entry : entries) {
            draft.add("food", entry.draft);
        }
        return this;
    }

    /**
     * Gives every cell a named number, which starts at this value and passes to daughters.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder cellVariable(String name, double start) {
        draft.section("variables").section("cell").set(name, start);
        return this;
    }

    /**
     * Gives the world a named number.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder worldVariable(String name, double start) {
        draft.section("variables").section("world").set(name, start);
        return this;
    }

    /**
     * Makes an edit at the end of the tick that reaches this time, or with 0 as the world is built.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder at(double seconds, Edit edit) {
        Draft entry = new Draft();
        entry.set("at", seconds);
        return schedule(entry, edit);
    }

    /**
     * Makes an edit after this time, and again after each further such time.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder every(double seconds, Edit edit) {
        Draft entry = new Draft();
        entry.set("every", seconds);
        return schedule(entry, edit);
    }

    /**
     * Makes an edit at the time {@code from}, and then at this interval up to and including {@code until}.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder every(double seconds, double from, double until, Edit edit) {
        Draft entry = new Draft();
        entry.set("every", seconds);
        entry.set("from", from);
        entry.set("until", until);
        return schedule(entry, edit);
    }

    private ScenarioBuilder schedule(Draft entry, Edit edit) {
        edit.plan.write(entry);
        draft.add("schedule", entry);
        if (edit.plan instanceof EditPlan.WithPolicy named && named.handedIn() != null) {
            policies.put(named.policy().name(), named.handedIn());
        }
        return this;
    }

    /**
     * Adds a rule, with its default parameters.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder rule(String name, Rule rule) {
        return rule(name, rule, Map.of());
    }

    /**
     * Adds a rule, with values for its parameters.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder rule(String name, Rule rule, Map<String, ? extends Number> parameters) {
        userCode = userCode.with(name, rule);
        return addRule(UserCode.entryOfRule(name), parameters);
    }

    /**
     * Adds a rule by the name of an installed class, a {@code .java} file or {@code lib.jar:com.acme.Plague}.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder rule(String source, Map<String, ? extends Number> parameters) {
        Draft entry = new Draft();
        entry.set("rule", source);
        return addRule(entry, parameters);
    }

    private ScenarioBuilder addRule(Draft entry, Map<String, ? extends Number> parameters) {
        new TreeMap<>(parameters)
                .forEach((name, value) -> entry.section("parameters").set(name, value.doubleValue()));
        draft.add("rules", entry);
        return this;
    }

    /**
     * Adds a measure.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder measure(String name, Measure measure) {
        userCode = userCode.with(name, measure);
        draft.add("measures", UserCode.entryOfMeasure(name, measure));
        return this;
    }

    /**
     * Adds a measure by the name of an installed class, a {@code .java} file or {@code lib.jar:com.acme.Clusters}.
     *
     * @since 0.2.0
     */
    public ScenarioBuilder measure(String name, String source) {
        Draft entry = new Draft();
        entry.set("name", name);
        entry.set("measure", source);
        draft.add("measures", entry);
        return this;
    }

    /** The time at which a run ends at the latest. The default is 200 s. */
    public ScenarioBuilder stopAfter(double seconds) {
        draft.section("stop").set("seconds", seconds);
        return this;
    }

    /** What ends a run sooner. The default is {@link StopWhen#EXTINCTION}. */
    public ScenarioBuilder stopWhen(StopWhen when) {
        draft.section("stop").set("when", when);
        return this;
    }

    /**
     * Checks and builds the scenario.
     *
     * @throws InvalidInputException listing every value that is not allowed
     */
    public Scenario build() {
        PolicyCatalog catalog = PolicyCatalog.load();
        for (Map.Entry<String, Policy> policy : policies.entrySet()) {
            catalog = catalog.knows(policy.getKey()) ? catalog : catalog.with(policy.getKey(), policy.getValue());
        }
        return new Scenario(MapFile.inline(document(), Path.of("")), catalog, userCode);
    }

    Node document() {
        return draft.toNode();
    }

    @Override
    ScenarioBuilder self() {
        return this;
    }
}
