package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.MINDFUL;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.cellcolony.rules.Trigger;

/** Random edits, schedules and rules for property tests. */
final class RandomEdits {
    static final double SIDE = 400;

    /** Its walk depends on variables, signals, fields and the board, so a run goes astray if any of those is lost. */
    static final Policy SOCIABLE = (cell, next) -> {
        SeenCell ally = cell.nearestAlly();
        next.show((ally == null ? 0 : ally.signal() / 2) + cell.variable("mark") + cell.random());
        if (cell.random() < 0.2) {
            next.post(0, cell.x());
            next.post(1, cell.y() + cell.worldVariable("season"));
        }
        next.secrete("toxin", Math.min(1, 20 * cell.concentrationAt("sugar", cell.x() + 9, cell.y())));
        SeenCell threat = cell.nearestThreat();
        if (threat != null && threat.distance() < 15 && cell.gradientX("toxin") > 0) {
            next.walkTo(2 * cell.x() - threat.x(), cell.y(), 0);
        } else if (cell.signal() % 1 < 0.1) {
            next.walkTo(cell.board(0), cell.board(1), 5);
        } else {
            (cell.id() % 2 == 0 ? MINDFUL : FIGHTER).decide(cell, next);
        }
    };

    /** Goes by its draws in turn, its neighbours and the tick's events. */
    static final Rule CONTAGION = tick -> {
        for (Cell cell : tick.cells()) {
            if (tick.random() < 0.1) {
                tick.neighbours(cell, 30)
                        .forEach(other ->
                                tick.setVariable(other, "mark", (cell.variable("mark") + tick.random(other.id())) % 3));
                tick.damage(cell, cell.variable("mark"));
            }
        }
        double digest = tick.events().stream()
                .mapToDouble(event -> event.id() + event.x())
                .reduce(0, (a, b) -> (3 * a + b) % 97);
        tick.setVariable("season", (tick.world().variable("season") + digest) % 5);
    };

    static final Rule MEDDLING = tick -> {
        if (tick.random() < 0.15) {
            tryEdit(() -> tick.edit(next(
                    new SplittableRandom((long) (tick.random() * 1e15)),
                    tick.world().tick())));
        }
    };

    private RandomEdits() {}

    /** A refused edit has to change nothing, so these tests go on after one. */
    static void tryEdit(Runnable edit) {
        try {
            edit.run();
        } catch (InvalidInputException refused) {
            assertThat(refused.getMessage()).containsAnyOf("wall", "limit", "already");
        }
    }

    /** A large one has enough cells for three threads, and for storage that is sorted by place. */
    static Scenario scenario(long seed, boolean isLarge) {
        SplittableRandom random = new SplittableRandom(seed);
        ScenarioBuilder scenario = random.nextBoolean()
                ? Scenario.builder(SIDE, SIDE)
                : Scenario.builder(TileMap.of(SIDE / 10, Level.randomRows(random, 10, random.nextInt(2) * 0.1)));
        scenario.seed(seed)
                .maxCells(isLarge ? 3000 : 300)
                .physics(!isLarge && random.nextInt(4) == 0 ? Physics.RIGID : Physics.FAST)
                .tickSeconds(random.nextBoolean() ? 0.05 : random.nextDouble(0.03, 0.2))
                .trait(Trait.RADIUS, isLarge ? 2.5 : 7)
                .trait(Trait.SPEED, isLarge ? 20 : 70)
                .trait(Trait.ENEMY_SIGHT, isLarge ? 20 : 150)
                .trait(Trait.MEALS_TO_SPLIT, 1)
                .trait(Trait.FEED_INTERVAL, 0.5)
                .trait(Trait.FEED_COOLDOWN, 0.2)
                .trait(Trait.ATTACK_COOLDOWN, 0.2)
                .species(Species.named("mutant")
                        .mutation(Mutation.of(Trait.ATTACK_POWER, 0, 40, 3).cost(Trait.SPEED, -0.2))
                        .ability(Ability.on(Trigger.HURT).toAllies(30).heal(2))
                        .ability(Ability.every(1).taunt(0.5))
                        .diet(Map.of("grass", 0.7))
                        .prey(Map.of("mutant", 1.5, "blue", 0.4)))
                .cellVariable("mark", random.nextInt(2))
                .worldVariable("season", 1)
                .food(Food.scattered(5).regrowth(1).seats(4));
        addEcology(scenario, random, isLarge);
        for (String name : List.of("red", "blue", "green")) {
            ColonySpec colony = Colony.named(name)
                    .policy("sociable")
                    .cells(Cell.scattered(isLarge ? 720 : 10), Cell.scattered(5).species("mutant"));
            scenario.colony(random.nextBoolean() ? colony.team("pact") : colony);
        }
        for (int entry = random.nextInt(6); entry > 0; entry--) {
            Edit edit = neverRefused(random);
            if (random.nextBoolean()) {
                scenario.at(random.nextInt(3) * random.nextDouble(2), edit);
            } else {
                scenario.every(random.nextDouble(0.3, 1), random.nextDouble(1), random.nextDouble(1, 4), edit);
            }
        }
        if (random.nextInt(4) > 0) {
            scenario.rule("contagion", CONTAGION);
        }
        if (random.nextInt(4) > 0) {
            scenario.rule("meddling", MEDDLING);
        }
        return scenario.build().withPolicy("sociable", SOCIABLE).withPolicy("erratic", ERRATIC);
    }

    /** The sugar of a large one has several bands of rows. Cells ask the broth's squares for more than they hold. */
    private static void addEcology(ScenarioBuilder scenario, SplittableRandom random, boolean isLarge) {
        scenario.contest(random.nextBoolean() ? Contest.LOTTERY : Contest.HUNGER)
                .field(Field.named("sugar", isLarge ? 1.3 : 17)
                        .diffusion(isLarge ? 9 : 900)
                        .decay(0.2)
                        .concentration(0.01)
                        .rateIn(Selection.all(), 90))
                .field(Field.named("toxin", 23).diffusion(300))
                .field(Field.named("broth", 60).rateIn(Selection.all(), 9))
                .uptake("sugar", 0.6, 0.01, 1)
                .uptake("broth", 50, 0, 0.5)
                .secretion("toxin", 0.5, 2)
                .harm("toxin", 300)
                .foodKinds("grass")
                .food(Food.scattered(2).kind("grass").amount(6))
                .trait(Trait.DEATH_RATE, random.nextDouble(0.2))
                .trait(Trait.LIFETIME_SPREAD, 99)
                .trait(Trait.SPLIT_SPREAD, random.nextInt(2) * 0.4)
                .gene("mark", 0, 3, 0.2);
    }

    static Edit next(SplittableRandom random, long tick) {
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        return switch (random.nextInt(18)) {
            case 0 ->
                Edit.addCell(
                        colony(random),
                        Cell.at(x, y).count(random.nextInt(1, 5)).species("mutant"));
            case 1 ->
                Edit.addFood(
                        random.nextBoolean() ? Food.at(x, y) : Food.scattered(1).mirror());
            case 2 -> Edit.place(selection(random).randomCount(4), x, y);
            case 3 ->
                Edit.addColony(Colony.named("late" + tick % 3)
                        .policy("erratic")
                        .trait(Trait.ARMOUR, 1)
                        .cells(Cell.scattered(3)));
            case 4 -> Edit.setTeam(colony(random), colony(random));
            case 5 -> Edit.addCell(colony(random), Cell.scattered(2));
            case 6 -> Edit.addToField("toxin", x, y, random.nextDouble(-5, 9));
            case 7 -> Edit.setField("sugar", Selection.circle(x, y, 70), 0.05);
            default -> neverRefused(random);
        };
    }

    /** For the moment before a copy is taken. */
    static Edit last(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return random.nextBoolean() ? Edit.setTeam(colony(random), colony(random)) : neverRefused(random);
    }

    static Edit ofTiles(SplittableRandom random) {
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        return switch (random.nextInt(3)) {
            case 0 -> Edit.setTile(x, y, Tile.wall());
            case 1 ->
                Edit.setTiles(x, y, x + 90, y + 90, Tile.ground().speed(0.5).damage(2));
            default -> Edit.setTiles(0, 0, x, y, Tile.ground());
        };
    }

    private static Edit neverRefused(SplittableRandom random) {
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        Selection cells = selection(random);
        return switch (random.nextInt(16)) {
            case 0 -> Edit.damage(cells, random.nextDouble(30));
            case 1 -> Edit.heal(cells, 10);
            case 2 -> Edit.scatter(cells.randomCount(5));
            case 3 -> Edit.setTrait(cells, Trait.SPEED, random.nextDouble(100));
            case 4 -> Edit.setTrait(cells.randomCount(3), Trait.RADIUS, random.nextInt(5, 10));
            case 5 -> Edit.setTrait(cells, Trait.FLIGHT, random.nextInt(2));
            case 6 -> Edit.setVariable(cells, "mark", random.nextInt(3));
            case 7 -> Edit.setVariable("season", random.nextDouble());
            case 8 ->
                Edit.setFood(
                        Selection.all().randomShare(0.5),
                        Food.base()
                                .seats(random.nextInt(4))
                                .amount(random.nextInt(200))
                                .radius(80));
            case 9 -> Edit.remove(cells.randomCount(2));
            case 10 -> Edit.setPolicy(colony(random), PolicySpec.of(random.nextBoolean() ? "erratic" : "sociable"));
            case 11 -> Edit.addWall(random.nextBoolean() ? Wall.rectangle(x, y, 8, 90) : Wall.circle(x, y, 25));
            case 12 -> Edit.removeWall(x, y);
            case 13 -> Edit.bindIssuer("ann", colony(random));
            case 14 -> Edit.setBoard(colony(random), 0, x);
            default -> Edit.remove(random.nextInt(1, 60));
        };
    }

    static Selection selection(SplittableRandom random) {
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        Selection place = switch (random.nextInt(4)) {
            case 0 -> Selection.rectangle(x, y, random.nextDouble(SIDE), random.nextDouble(SIDE));
            case 1 -> Selection.circle(x, y, 120);
            case 2 -> Selection.ids(random.longs(8, 1, 80).toArray());
            default -> Selection.all();
        };
        return switch (random.nextInt(6)) {
            case 0 -> place.ofColony(colony(random));
            case 1 -> place.ofTeam(colony(random));
            case 2 -> place.ofSpecies("mutant");
            case 3 -> place.where("mark", 0.5, Double.POSITIVE_INFINITY);
            case 4 -> place.randomShare(0.3);
            default -> place;
        };
    }

    private static String colony(SplittableRandom random) {
        return List.of("red", "blue", "green").get(random.nextInt(3));
    }
}
