package org.cellcolony;

import java.nio.file.Path;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;

/** Says in Java what a scenario file says. Start from {@link Scenario#builder}. */
public final class ScenarioBuilder extends NatureSpec<ScenarioBuilder> {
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
        return Scenario.of(document(), Path.of(""));
    }

    Node document() {
        return draft.toNode();
    }

    @Override
    ScenarioBuilder self() {
        return this;
    }
}
