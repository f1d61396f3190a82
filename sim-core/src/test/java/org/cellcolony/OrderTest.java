package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.MINDFUL;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.distance;
import static org.cellcolony.Fixtures.meddle;
import static org.cellcolony.Fixtures.play;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrderTest {
    private static final Selection ALL = Selection.rectangle(0, 0, 1000, 1000);

    private static void stepUntilNoOrder(World world) {
        do {
            world.step();
        } while (world.cells().stream().anyMatch(cell -> cell.order().isPresent()) && world.seconds() < 19);
    }

    @Test
    void aMoveOverridesThePolicyUntilArrival() {
        World world = arena(walkingTo(0, 500), IDLE).build();
        Cell cell = world.addCell("red", 500, 500);
        world.submit(Selection.ids(cell.id()).moveTo(800, 500));
        stepUntilNoOrder(world);
        assertThat(cell.x()).isBetween(791.0, 800.0);
        assertThat(cell.goalX()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(Physics.class)
    void everyCellOfALargeGroupArrives(Physics physics) {
        World world = World.builder(1000, 1000)
                .physics(physics)
                .colony(Colony.named("red").cells(Cell.at(300, 300).count(150)), IDLE)
                .build();
        world.submit(ALL.moveTo(600, 600));
        stepUntilNoOrder(world);
        assertThat(world.cells())
                .allMatch(cell -> cell.order().isEmpty() && Math.hypot(cell.x() - 600, cell.y() - 600) < 150);
    }

    @Test
    void anAttackLastsUntilItsTargetDies() {
        World world = arena(IDLE, IDLE).build();
        world.addCell("red", 500, 500);
        Cell near = world.addCell("blue", 500, 520);
        Cell target = world.addCell("blue", 700, 500);
        world.submit(ALL.ofColony("red").attack(target.id()));
        stepUntilNoOrder(world);
        assertThat(target.isAlive()).isFalse();
        assertThat(near.health()).isEqualTo(40);
        assertThat(world.colony("red").impossibleIntentions()).isZero();
    }

    @Test
    void anAttackEndsWhenItsTargetIsLost() {
        World world = World.builder(1000, 1000)
                .trait(Trait.ENEMY_SIGHT, 100)
                .colony(Colony.named("red").trait(Trait.SPEED, 10), IDLE)
                .colony("blue", walkingTo(1000, 500))
                .build();
        Cell hunter = world.addCell("red", 500, 500);
        Cell prey = world.addCell("blue", 550, 500);
        world.submit(Selection.ids(hunter.id()).attack(prey.id()));
        stepUntilNoOrder(world);
        assertThat(distance(hunter, prey)).isBetween(100.0, 110.0);
    }

    @Test
    void aCellFeedsAtABaseThatItCannotSee() {
        World world = arena(IDLE, IDLE).build();
        Cell cell = world.addCell("red", 100, 100);
        world.addFood(Food.at(300, 300));
        Food far = world.addFood(Food.at(800, 800));
        world.submit(ALL.feedAt(far.id()));
        stepUntilNoOrder(world);
        assertThat(cell.meals()).isEqualTo(1);
        assertThat(far.amount()).isEqualTo(99);
    }

    @Test
    void aHoldPassesToDaughtersAndLastsUntilReleased() {
        World world = arena(EATER, IDLE).trait(Trait.MEALS_TO_SPLIT, 1).build();
        world.addFood(Food.at(500, 500));
        world.addCell("red", 500, 500);
        world.submit(ALL.hold().atTick(62));
        world.submit(ALL.release().atTick(300));
        step(world, 299);
        assertThat(world.cells())
                .hasSize(2)
                .allMatch(cell -> cell.meals() == 0 && cell.order().equals(Optional.of(Order.Kind.HOLD)));
        world.step();
        assertThat(world.cells()).allMatch(cell -> cell.meals() == 1);
    }

    @Property(tries = 20, seed = "15")
    void ordersApplyByTickIssuerAndSequenceWhateverThreadSendsThem(@ForAll long seed) {
        List<Order> orders = IntStream.range(0, 60)
                .mapToObj(index -> ALL.moveTo(10 * index, 0)
                        .atTick(25 + index / 20)
                        .issuedBy("p" + index / 5 % 4)
                        .numbered(index % 5))
                .toList();
        List<Order> shuffled = new ArrayList<>(orders);
        Collections.shuffle(shuffled, new Random(seed));
        World world = arena(IDLE, IDLE).build();
        Cell cell = world.addCell("red", 900, 900);
        shuffled.parallelStream().forEach(world::submit);
        step(world, 30);
        assertThat(world.orderLog().orders()).isEqualTo(orders);
        assertThat(cell.goalX()).isEqualTo(590);
    }

    @Test
    void ordersThatRaceTheTickAreAllLoggedAndReplay() throws Exception {
        Scenario scenario = randomScenario(5).with("world.physics", "fast");
        World world = playedBy(ERRATIC, scenario).build();
        Thread sender =
                new Thread(() -> IntStream.range(0, 3000).forEach(index -> world.submit(ALL.moveTo(index % 100, 50))));
        sender.start();
        while (sender.isAlive()) {
            world.step();
        }
        world.step();
        World replayed = playedBy(ERRATIC, scenario).replay(world.orderLog()).build();
        step(replayed, (int) world.tick());
        assertThat(world.orderLog().orders()).hasSize(3000);
        assertThat(replayed.hash()).isEqualTo(world.hash());
    }

    @Property(tries = 60, seed = "16")
    void aScenarioAndItsLogReplayToTheSameHash(@ForAll long seed) {
        World live = playedBy(MINDFUL, randomScenario(seed)).seed(seed + 1).build();
        meddle(live);
        play(live, 100);
        World halfway = live.fork();
        play(live, 150);
        OrderLog log = OrderLog.parse(live.orderLog().toJson());

        World replayed = playedBy(MINDFUL, randomScenario(seed).with("stop.seconds", live.seconds()))
                .replay(log)
                .build();
        replayed.run();
        halfway.replay(log);
        step(halfway, 150);
        assertThat(List.of(replayed.hash(), halfway.hash())).containsOnly(live.hash());
        assertThat(replayed.orderLog().toJson()).isEqualTo(log.toJson());
    }

    @Test
    void anOrderThatCannotBeTakenIsRefusedAtOnce() {
        World world = arena(IDLE, IDLE).build();
        step(world, 5);
        assertThat(world.submit(ALL.hold())).isEqualTo(ALL.hold().atTick(6).numbered(0));
        assertThatThrownBy(() -> world.submit(ALL.hold().atTick(5))).hasMessageContaining("too late for tick 5");
        assertThatThrownBy(() -> world.submit(ALL.release().numbered(0)))
                .hasMessageContaining("already has an order numbered 0");
        assertThatThrownBy(() -> world.submit(ALL.ofColony("bleu").hold())).hasMessageContaining("did you mean 'blue'");
        assertThatThrownBy(() -> ALL.moveTo(Double.NaN, 0)).isInstanceOf(InvalidInputException.class);
        assertThat(world.orderLog().orders()).hasSize(1);
    }

    @Test
    void anOrderThatCannotBeCarriedOutIsRefusedWithAnEvent() {
        World world = arena(IDLE, IDLE).build();
        Cell red = world.addCell("red", 10, 10);
        Cell blue = world.addCell("blue", 990, 990);
        world.recordEvents(true);
        Stream.of(Selection.ids(99).hold(), ALL.attack(99), ALL.feedAt(red.id()), ALL.attack(blue.id()))
                .forEach(world::submit);
        world.step();
        assertThat(world.takeEvents())
                .extracting(event -> event.id() + " " + event.reason().orElseThrow())
                .containsExactly(
                        "0 no living cell is selected",
                        "0 the target is not a living cell",
                        "0 the target is not a food base",
                        "1 the target is out of sight",
                        "2 the target is an ally");
    }

    @Test
    void aPolicyCannotGiveOrders() {
        AtomicReference<World> holder = new AtomicReference<>();
        holder.set(arena((cell, next) -> holder.get().submit(ALL.hold()), IDLE).build());
        holder.get().addCell("red", 1, 1);
        assertThatThrownBy(holder.get()::run).hasMessageContaining("during a tick");
    }

    @Test
    void mistakesInALogAreNamed() {
        assertThatThrownBy(() -> OrderLog.parse(
                        "orders:\n- {cells: [1], do: mvoe, x: 1, y: 1}\n- {do: hold}\n- {rectangle: [1], do: attack}"))
                .hasMessageContainingAll(
                        "orders:2: orders.0.do",
                        "did you mean 'move'",
                        "either 'cells' or 'rectangle'",
                        "expected 4 numbers",
                        "'target' is missing")
                .hasMessageNotContaining("unknown key");
        OrderLog stranger = OrderLog.parse("{orders: [], edits: [{tick: 9, do: addCell, colony: green, x: 1, y: 1}]}");
        assertThatThrownBy(arena(IDLE, IDLE).replay(stranger)::build)
                .hasMessageContainingAll("does not fit", "'green'");
    }
}
