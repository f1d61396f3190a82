package org.cellcolony;

import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.cellcolony.rules.Trigger;

/** Tiny worlds and policies that tests share. */
final class Fixtures {
    static final Policy IDLE = (cell, next) -> {};

    static final Policy EATER = (cell, next) -> {
        if (cell.canEat()) {
            next.eat();
        }
    };

    static final Policy FIGHTER = (cell, next) -> {
        if (cell.nearestEnemy() != null) {
            next.attack(cell.nearestEnemy());
        }
    };

    /** Tries everything, the impossible too, but eats often enough to split. */
    static final Policy ERRATIC = (cell, next) -> {
        if (cell.canEat() && cell.random() < 0.5) {
            next.eat();
            return;
        }
        switch ((int) (cell.random() * 30)) {
            case 0 -> next.idle();
            case 1 -> next.eat();
            case 2 -> next.patrol();
            case 3 -> next.walkTo(cell.x() + 4000 * (cell.random() - 0.5), cell.y() + 4000 * (cell.random() - 0.5), 0);
            case 4 -> next.walkTo(Double.NaN, 1, 0);
            case 5 -> next.attack((long) (cell.random() * 50));
            case 6, 7 -> FIGHTER.decide(cell, next);
            case 8 -> cell.alliesWithin(50).stream().limit(1).forEach(ally -> next.walkTo(ally.x(), ally.y(), 1));
            case 9, 10, 11 -> Optional.ofNullable(cell.nearestFreeBase()).ifPresent(base -> next.walkTo(base, 5));
            default -> {}
        }
    };

    /** Erratic in a way that depends on its memory, so a run goes astray if any of that is lost. */
    static final Policy MINDFUL = (cell, next) -> {
        int index = (int) (cell.random() * 3);
        next.remember(index, cell.memory(index) / 2 + (float) cell.random());
        if (cell.memory(0) + cell.memory(1) < 2.4) {
            ERRATIC.decide(cell, next);
        }
    };

    private Fixtures() {}

    static Policy walkingTo(double x, double y) {
        return (cell, next) -> next.walkTo(x, y, 0);
    }

    /** A world of 1000 by 1000 with the colonies red and blue. */
    static WorldBuilder arena(Policy red, Policy blue) {
        return World.builder(1000, 1000).colony("red", red).colony("blue", blue);
    }

    static WorldBuilder playedBy(Policy policy, Scenario scenario) {
        WorldBuilder builder = World.builder(scenario);
        scenario.policies().keySet().forEach(colony -> builder.policy(colony, policy));
        return builder;
    }

    static void step(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
        }
    }

    static double distance(Entity a, Entity b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    /** The deepest overlap of any two cells, as a share of their two radii. */
    static double worstOverlap(World world) {
        double worst = 0;
        for (Cell a : world.cells()) {
            for (Cell b : world.cellsInCircle(a.x(), a.y(), a.radius())) {
                worst = a.equals(b) ? worst : Math.max(worst, 1 - distance(a, b) / (a.radius() + b.radius()));
            }
        }
        return worst;
    }

    static Scenario randomScenario(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double width = random.nextDouble(60, 700);
        double height = random.nextDouble(60, 700);
        ScenarioBuilder scenario = Scenario.builder(width, height)
                .seed(seed)
                .maxCells(150)
                .physics(random.nextInt(3) == 0 ? Physics.RIGID : Physics.FAST)
                .tickSeconds(random.nextBoolean() ? 0.05 : random.nextDouble(0.02, 0.3));
        for (int colony = random.nextInt(1, 5); colony > 0; colony--) {
            scenario.colony(Colony.named("c" + colony)
                    .trait(Trait.RADIUS, random.nextDouble(0.5, Math.min(width, height) / 30))
                    .trait(Trait.SPEED, random.nextDouble(0, 300))
                    .trait(Trait.LIFETIME, random.nextDouble(2, 30))
                    .trait(Trait.STARVE_AFTER, random.nextDouble(2, 20))
                    .trait(Trait.MEALS_TO_SPLIT, random.nextInt(1, 4))
                    .trait(Trait.FEED_INTERVAL, random.nextDouble(0, 2))
                    .trait(Trait.ENEMY_SIGHT, random.nextDouble(0, 400))
                    .trait(Trait.ATTACK_POWER, random.nextDouble(0, 50))
                    .trait(Trait.ATTACK_COOLDOWN, random.nextDouble(0, 1))
                    .cells(Cell.scattered(random.nextInt(15)))
                    .cells(Cell.at(random.nextDouble(width), random.nextDouble(height))
                            .count(random.nextInt(8))
                            .spread(random.nextInt(2) * 20)));
        }
        for (int base = random.nextInt(7); base > 0; base--) {
            scenario.food(Food.scattered(1)
                    .amount(random.nextDouble(0, 25))
                    .radius(random.nextDouble(10, 250))
                    .seats(random.nextInt(7))
                    .regrowth(random.nextInt(3) == 0 ? random.nextDouble(3) : 0));
        }
        return random.nextInt(3) == 0 ? withGifts(scenario, random).build() : scenario.build();
    }

    /** Now and then, does one of the things that a host can do. Its chance comes from the seed and the tick. */
    static void meddle(World world) {
        SplittableRandom random = new SplittableRandom(world.seed() * 31 + world.tick());
        double x = random.nextDouble(world.width());
        double y = random.nextDouble(world.height());
        Selection some = Selection.rectangle(x, y, random.nextDouble(world.width()), random.nextDouble(world.height()));
        long later = world.tick() + 1 + random.nextInt(30);
        String colony = world.colonies().get(0).name();
        switch (random.nextInt(40)) {
            case 0 -> world.submit(some.moveTo(x, y).atTick(later).issuedBy("ann"));
            case 1 -> world.nearestCell(x, y).ifPresent(cell -> world.submit(some.attack(cell.id())));
            case 2 ->
                world.food().stream()
                        .limit(1)
                        .forEach(food -> world.submit(
                                some.ofColony(colony).feedAt(food.id()).atTick(later)));
            case 3 ->
                world.nearestCell(x, y)
                        .ifPresent(cell -> world.submit(Selection.ids(cell.id()).hold()));
            case 4 -> world.submit(some.release().issuedBy("bob"));
            case 5 -> world.addFood(Food.at(x, y).amount(random.nextDouble(9)).regrowth(random.nextInt(2) * 0.3));
            case 6 -> world.foodAt(x, y).stream().limit(1).forEach(world::remove);
            case 7 -> world.nearestCell(x, y).ifPresent(world::remove);
            case 8, 9 -> {
                if (world.population() < 100) {
                    world.addCell(colony, x, y);
                }
            }
            default -> {}
        }
    }

    static void play(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            meddle(world);
        }
    }

    static Map<String, Policy> allPlay(Policy policy, Scenario scenario) {
        return scenario.policies().keySet().stream().collect(Collectors.toMap(colony -> colony, colony -> policy));
    }

    /** Abilities of every kind but the one that leaves food, which would upset the tests' books. */
    private static ScenarioBuilder withGifts(ScenarioBuilder scenario, SplittableRandom random) {
        return scenario.trait(Trait.ARMOUR, random.nextDouble(3))
                .trait(Trait.REGENERATION, random.nextDouble(3))
                .trait(Trait.SPLASH_RADIUS, random.nextDouble(30))
                .mutation(Mutation.of(Trait.ATTACK_RANGE, 0, 60, 10).cost(Trait.MAX_HEALTH, -0.5))
                .ability(Ability.on(Trigger.HURT).toOther().damage(2).uses(5))
                .ability(Ability.on(Trigger.STRIKE).toOther().slow(random.nextDouble(), 1))
                .ability(Ability.on(Trigger.MEAL).toAllies(60).heal(5))
                .ability(Ability.on(Trigger.DEATH).toEnemies(50).damage(25))
                .ability(Ability.every(2).taunt(1).cooldown(3));
    }
}
