package org.cellcolony.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.cellcolony.Cell;
import org.cellcolony.CellSpec;
import org.cellcolony.Colony;
import org.cellcolony.ColonySpec;
import org.cellcolony.Food;
import org.cellcolony.FoodSpec;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.Species;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.rules.Trait;

/**
 * Scenes that are awkward for a neighbour search, each with about 10,000 {@code classic} cells. No cell dies or splits
 * before a scene ends, so none can thin out into an easy one.
 */
public final class Scenes {
    public static final List<String> NAMES = List.of("crowd", "mixed", "alone", "farsight", "radii", "sparse");

    private static final int CELLS = 10_000;
    private static final int SIDE = 32;
    private static final int SPACING = 250;
    private static final int WIDTH = SIDE * SPACING;

    private Scenes() {}

    /** One of {@link #NAMES}, or {@code meadow}, {@code walls} or {@code pillars} at side 32. */
    public static Scenario named(String name) {
        return named(name, 1);
    }

    static Scenario named(String name, int mapSeed) {
        return switch (name) {
            case "crowd" -> crowd();
            case "mixed" -> mixed();
            case "alone" -> alone();
            case "farsight" -> farsight();
            case "radii" -> radii();
            case "sparse" -> sparse();
            case "meadow" -> Scenarios.meadow(SIDE);
            case "walls" -> WalledMeadow.of(SIDE, 8, mapSeed);
            case "pillars" -> WalledMeadow.of(SIDE, 1, mapSeed);
            default ->
                throw new InvalidInputException(
                        "there is no scene '" + name + "'; give meadow, walls, pillars or one of " + NAMES);
        };
    }

    /** Two armies, each packed to its own area, press into each other. Every cell sees thousands and touches several. */
    private static Scenario crowd() {
        return lasting("crowd", 2000)
                .colony(colony(0).cells(Cell.at(650, 1000).count(CELLS / 2).spread(350)))
                .colony(colony(1).cells(Cell.at(1350, 1000).count(CELLS / 2).spread(350)))
                .build();
    }

    /** The meadow's ground under 64 colonies, scattered through each other. No region belongs to one colony. */
    private static Scenario mixed() {
        ScenarioBuilder scene = lasting("mixed", WIDTH).food(pasture());
        for (int index = 0; index < 64; index++) {
            scene.colony(colony(index).cells(Cell.scattered(CELLS / 64)));
        }
        return scene.build();
    }

    /** The meadow with one colony, so that every search for an enemy fails. */
    private static Scenario alone() {
        return lasting("alone", WIDTH)
                .food(pasture())
                .colony(colony(0).cells(herds(0, 0, SIDE)))
                .build();
    }

    /** Four colonies, a quarter of the meadow each, that see from corner to corner and march on distant enemies. */
    private static Scenario farsight() {
        ScenarioBuilder scene = lasting("farsight", WIDTH)
                .food(pasture())
                .trait(Trait.ENEMY_SIGHT, 1.5 * WIDTH)
                .trait(Trait.FOOD_SIGHT, 1.5 * WIDTH);
        int half = SIDE / 2;
        for (int index = 0; index < 4; index++) {
            scene.colony(colony(index).cells(herds(index % 2 * half, index / 2 * half, half)));
        }
        return scene.build();
    }

    /** Equal numbers of seven sizes, mixed together, which cover three tenths of the ground. */
    private static Scenario radii() {
        List<Integer> radii = List.of(1, 2, 5, 10, 20, 50, 100);
        List<ColonySpec> colonies =
                IntStream.range(0, 4).mapToObj(Scenes::colony).toList();
        int count = CELLS / (radii.size() * colonies.size());
        ScenarioBuilder scene =
                lasting("radii", 14_000).food(Food.scattered(SIDE * SIDE).regrowth(2));
        for (int radius : radii) {
            scene.species(Species.named("radius" + radius).trait(Trait.RADIUS, radius));
            colonies.forEach(colony -> colony.cells(Cell.scattered(count).species("radius" + radius)));
        }
        colonies.forEach(scene::colony);
        return scene.build();
    }

    /** Lone bases in a world a million wide, with two cells each. Half of the pairs graze, and half fight. */
    private static Scenario sparse() {
        int width = 1_000_000;
        SplittableRandom random = new SplittableRandom(1);
        List<ColonySpec> colonies = List.of(colony(0), colony(1));
        ScenarioBuilder scene = lasting("sparse", width);
        for (int base = 0; base < CELLS / 2; base++) {
            double x = random.nextDouble(SPACING, width - SPACING);
            double y = random.nextDouble(SPACING, width - SPACING);
            scene.food(Food.at(x, y).regrowth(2));
            colonies.get(random.nextInt(2)).cells(Cell.at(x, y).spread(100));
            colonies.get(random.nextInt(2)).cells(Cell.at(x, y).spread(100));
        }
        colonies.forEach(scene::colony);
        return scene.build();
    }

    /** Cells still get hungry. They strike in every tick, since a resting cell costs almost nothing. */
    private static ScenarioBuilder lasting(String name, double width) {
        return Scenario.builder(width, width)
                .name(name)
                .trait(Trait.MAX_HEALTH, 100_000)
                .trait(Trait.MEALS_TO_SPLIT, 100)
                .trait(Trait.STARVE_AFTER, Timed.EARLY_SECONDS + 1)
                .trait(Trait.ATTACK_COOLDOWN, 0.05)
                .stopAfter(Timed.EARLY_SECONDS);
    }

    private static ColonySpec colony(int index) {
        return Colony.named("colony" + index);
    }

    private static FoodSpec pasture() {
        return Food.at(SPACING / 2.0, SPACING / 2.0).regrowth(2).grid(SIDE, SIDE, SPACING);
    }

    /** Ten cells on each base of a square of the pasture. */
    private static CellSpec herds(int column, int row, int side) {
        return Cell.at((column + 0.5) * SPACING, (row + 0.5) * SPACING)
                .count(10)
                .spread(100)
                .grid(side, side, SPACING);
    }
}
