package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.step;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.state.Dice;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.Seen;
import org.cellcolony.rules.Trait;

/** Everything stands on a coarse lattice, so that ties and exact touches are common. */
class QueryTest {
    private record Spot(long id, String colony, double x, double y) {}

    @Property(tries = 60, seed = "5")
    void theHostsQueriesEqualBruteForce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = lattice(random, IDLE);
        for (int query = 0; query < 30; query++) {
            double x = random.nextInt(-5, 65) * 5;
            double y = random.nextInt(-5, 65) * 5;
            double size = random.nextInt(20) * 5;
            assertThat(world.cellsAt(x, y)).isEqualTo(touching(world.cells(), x, y, x, y, 0));
            assertThat(world.foodAt(x, y)).isEqualTo(touching(world.food(), x, y, x, y, 0));
            assertThat(world.cellsInCircle(x, y, size)).isEqualTo(touching(world.cells(), x, y, x, y, size));
            assertThat(world.foodInCircle(x, y, size)).isEqualTo(touching(world.food(), x, y, x, y, size));
            assertThat(world.cellsInRectangle(x + size, y, x, y + 40))
                    .isEqualTo(touching(world.cells(), x, y, x + size, y + 40, 0));
            assertThat(world.foodInRectangle(x, y + 40, x + size, y))
                    .isEqualTo(touching(world.food(), x, y, x + size, y + 40, 0));
            List<Long> byDistance = nearestFirst(
                    spots(world.cells()).stream(), x, y, 1e9, world.cells().get(0).state.dice);
            assertThat(world.nearestCell(x, y).orElseThrow().id()).isEqualTo(byDistance.get(0));
        }
    }

    @Property(tries = 60, seed = "6")
    void whatCellsPerceiveEqualsBruteForce(@ForAll long seed) {
        AtomicReference<World> holder = new AtomicReference<>();
        AtomicInteger asked = new AtomicInteger();
        World world = lattice(new SplittableRandom(seed), (cell, next) -> {
            checkPerception(holder.get(), cell);
            asked.incrementAndGet();
        });
        holder.set(world);
        step(world, 2);
        assertThat(asked).hasValue(2 * world.population());
    }

    private static void checkPerception(World world, Perception cell) {
        Dice dice = world.cell(cell.id()).orElseThrow().state.dice;
        List<Spot> others = spots(world.cells()).stream()
                .filter(spot -> spot.id() != cell.id())
                .toList();
        double sight = cell.trait(Trait.ENEMY_SIGHT);
        List<Long> enemies = nearestFirst(
                others.stream().filter(spot -> !spot.colony().equals(cell.colony())), cell.x(), cell.y(), sight, dice);
        List<Long> allies = nearestFirst(
                others.stream().filter(spot -> spot.colony().equals(cell.colony())), cell.x(), cell.y(), sight, dice);
        List<Long> bases =
                nearestFirst(spots(world.food()).stream(), cell.x(), cell.y(), cell.trait(Trait.FOOD_SIGHT), dice);
        Stream<Long> free = bases.stream()
                .filter(id -> world.food(id)
                        .filter(food -> food.seatsTaken() < food.seats())
                        .isPresent());

        assertThat(cell.enemiesWithin(1e6).stream().map(Seen::id).toList()).isEqualTo(enemies);
        assertThat(cell.alliesWithin(1e6).stream().map(Seen::id).toList()).isEqualTo(allies);
        assertThat(cell.basesWithin(1e6).stream().map(Seen::id).toList()).isEqualTo(bases);
        assertThat(Optional.ofNullable(cell.nearestEnemy()).map(Seen::id))
                .isEqualTo(enemies.stream().findFirst());
        assertThat(Optional.ofNullable(cell.nearestAlly()).map(Seen::id))
                .isEqualTo(allies.stream().findFirst());
        assertThat(Optional.ofNullable(cell.nearestBase()).map(Seen::id))
                .isEqualTo(bases.stream().findFirst());
        assertThat(Optional.ofNullable(cell.nearestFreeBase()).map(Seen::id)).isEqualTo(free.findFirst());
    }

    private static World lattice(SplittableRandom random, Policy policy) {
        WorldBuilder builder = World.builder(300, 300)
                .seed(random.nextLong())
                .trait(Trait.FEED_COOLDOWN, 0)
                .trait(Trait.ATTACK_COOLDOWN, 0)
                .trait(Trait.FOOD_SIGHT, 100);
        for (int colony = 0; colony < 3; colony++) {
            builder.colony(
                    Colony.named("c" + colony)
                            .trait(Trait.RADIUS, 5 + 10 * colony)
                            .trait(Trait.ENEMY_SIGHT, 10 * random.nextInt(30)),
                    policy);
        }
        World world = builder.build();
        int points = random.nextInt(1, 31);
        boolean isMixed = random.nextBoolean();
        for (int cell = random.nextInt(1, 250); cell > 0; cell--) {
            int column = random.nextInt(points);
            world.addCell(
                    "c" + (isMixed ? random.nextInt(3) : 3 * column / points),
                    10 * column,
                    10 * random.nextInt(points));
        }
        for (int base = random.nextInt(80); base > 0; base--) {
            world.addFood(Food.at(20 * random.nextInt(15), 20 * random.nextInt(15))
                    .radius(10 + 10 * random.nextInt(5))
                    .seats(2));
        }
        return world;
    }

    private static List<Spot> spots(List<? extends Entity> entities) {
        return entities.stream()
                .map(each -> new Spot(
                        each.id(), each instanceof Cell cell ? cell.colony().name() : "", each.x(), each.y()))
                .toList();
    }

    private static List<Long> nearestFirst(Stream<Spot> spots, double x, double y, double range, Dice dice) {
        ToDoubleFunction<Spot> squared = spot -> (spot.x() - x) * (spot.x() - x) + (spot.y() - y) * (spot.y() - y);
        return spots.filter(spot -> squared.applyAsDouble(spot) <= range * range)
                .sorted(Comparator.comparingDouble(squared).thenComparingLong(spot -> dice.rank(spot.id())))
                .map(Spot::id)
                .toList();
    }

    private static <E extends Entity> List<E> touching(
            List<E> all, double left, double top, double right, double bottom, double margin) {
        return all.stream()
                .filter(each -> {
                    double dx = each.x() - Math.max(left, Math.min(right, each.x()));
                    double dy = each.y() - Math.max(top, Math.min(bottom, each.y()));
                    return dx * dx + dy * dy <= (margin + each.radius()) * (margin + each.radius());
                })
                .toList();
    }
}
