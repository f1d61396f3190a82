package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.EATER;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.allPlay;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.play;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.event.Event;
import org.cellcolony.rules.Trait;
import org.cellcolony.rules.Trigger;
import org.junit.jupiter.api.Test;

class EventTest {
    /** A client that knows no rules: it only applies what it is told. */
    private static final class Client {
        final Map<Long, Double> health = new TreeMap<>();
        final Map<Long, Long> seats = new TreeMap<>();
        final Set<Long> bases = new TreeSet<>();
        long meals;

        Client(WorldView start) {
            start.cells().forEach(cell -> health.put(cell.id(), cell.health()));
            start.cells().forEach(cell -> cell.seat().ifPresent(base -> seats.put(cell.id(), base.id())));
            start.food().forEach(food -> bases.add(food.id()));
            meals = start.colonies().stream().mapToLong(Colony::meals).sum();
        }

        void apply(Event event) {
            switch (event.kind()) {
                case BORN -> health.put(event.id(), event.amount());
                case SPLIT, DIED -> {
                    assertThat(health.remove(event.id())).isNotNull();
                    seats.remove(event.id());
                }
                case SEATED -> seats.put(event.id(), event.otherId());
                case UNSEATED -> assertThat(seats.remove(event.id())).isEqualTo(event.otherId());
                case ATE -> meals++;
                case STRUCK -> health.merge(event.otherId(), -event.amount(), Double::sum);
                case HEALED -> health.merge(event.id(), event.amount(), Double::sum);
                case HARMED -> health.merge(event.id(), -event.amount(), Double::sum);
                case FOOD_ADDED -> bases.add(event.id());
                case FOOD_GONE -> {
                    bases.remove(event.id());
                    seats.values().removeIf(base -> base == event.id());
                }
                default -> {}
            }
        }
    }

    @Property(tries = 60, seed = "17")
    void eventsAloneKeepAClientInStep(@ForAll long seed) {
        World world = playedBy(ERRATIC, randomScenario(seed)).build();
        Client client = new Client(world.frame());
        world.recordEvents(true);
        for (int round = 0; round < 50; round++) {
            play(world, 5);
            world.takeEvents().forEach(client::apply);
            Client truth = new Client(world);
            assertThat(client.health.keySet()).isEqualTo(truth.health.keySet());
            truth.health.forEach(
                    (id, health) -> assertThat(client.health.get(id)).isCloseTo(health, within(1e-6)));
            assertThat(List.of(client.seats, client.bases, client.meals))
                    .isEqualTo(List.of(truth.seats, truth.bases, truth.meals));
        }
    }

    @Property(tries = 30, seed = "18")
    void aRestoredWorldTellsTheSameEventsInTheSameOrder(@ForAll long seed) {
        World world = playedBy(ERRATIC, randomScenario(seed)).build();
        play(world, 100);
        World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore(allPlay(ERRATIC, world.scenario()));
        for (World each : List.of(world, restored)) {
            each.recordEvents(true);
            play(each, 150);
        }
        assertThat(restored.takeEvents()).isEqualTo(world.takeEvents());
    }

    @Test
    void aLifeReadsAsAScript() {
        World world = arena(EATER, IDLE).trait(Trait.MEALS_TO_SPLIT, 1).build();
        assertThatThrownBy(world::takeEvents).hasMessageContaining("recordEvents(true)");
        world.recordEvents(true);
        world.addFood(Food.at(500, 500).amount(1));
        world.addCell("red", 500, 500);
        world.run();
        assertThat(world.takeEvents())
                .extracting(Event::toString)
                .containsExactly(
                        "tick 1: foodAdded 1",
                        "tick 1: born 2",
                        "tick 1: seated 2 (1)",
                        "tick 61: ate 2 (1)",
                        "tick 61: foodEmptied 1",
                        "tick 62: foodGone 1",
                        "tick 81: split 2",
                        "tick 81: born 3 (2)",
                        "tick 81: born 4 (2)",
                        "tick 482: died 3, starved",
                        "tick 482: died 4, starved");
    }

    @Test
    void aFrameStaysAsItWas() {
        World world = playedBy(ERRATIC, randomScenario(5)).build();
        step(world, 30);
        Frame frame = world.frame();
        String hash = world.hash();
        play(world, 100);
        assertThat(frame.hash()).isEqualTo(hash);
        assertThat(frame.cellsInRectangle(0, 0, 1000, 1000)).isNotEmpty().isEqualTo(frame.cells());
        assertThatThrownBy(() -> world.remove(frame.cells().get(0))).hasMessageContaining("frame");
    }

    /** Blows are put in order only for their events. */
    @Property(tries = 6, seed = "63")
    void aMeleeEndsAlikeWhetherOrNotItIsRecorded(@ForAll long seed) {
        Scenario scenario = Scenario.builder(500, 500)
                .seed(seed)
                .trait(Trait.SPLASH_RADIUS, 12)
                .trait(Trait.ATTACK_POWER, 7)
                .trait(Trait.ATTACK_COOLDOWN, 0.1)
                .ability(Ability.on(Trigger.HURT).toOther().damage(2).uses(5))
                .ability(Ability.on(Trigger.DEATH).toEnemies(20).damage(5))
                .colony(Colony.named("red").cells(Cell.scattered(600)))
                .colony(Colony.named("blue").cells(Cell.scattered(600)))
                .build();
        World recorded = playedBy(FIGHTER, scenario).build();
        World unrecorded = playedBy(FIGHTER, scenario).threads(3).build();
        recorded.recordEvents(true);

        step(recorded, 40);
        step(unrecorded, 40);
        unrecorded.close();

        assertThat(recorded.cells()).hasSizeLessThan(900);
        assertThat(unrecorded.fullHash()).isEqualTo(recorded.fullHash());
    }
}
