package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.StateFields.Place;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Changes each value of a world's state in turn, and fails for one that a fork, the hash or a snapshot misses. */
class StateCoverageTest {
    /** Not state: constants, caches and scratch. The orders to come, issuers and endings have tests of their own. */
    private static final Pattern NOT_STATE = Pattern.compile(String.join(
            "|",
            "blueprint|terrain|arena|dice|startingTraits|orders|events|allies|issuers|ending|told|web",
            "fields\\.(plan|squares)",
            "cells\\.(dice|tree|reordering|slots|move|isTreeStale|targetSlot)",
            "cells\\.\\w+\\.(code|name|isUsed|plans|starts|\\w+\\.allowed)",
            "bases\\.(dice|tree|move|newSlot|needsRebuild|needsRefit)"));

    /** The released hashes leave these out. Nothing may join them. */
    private static final Set<String> NOT_HASHED = Set.of(
            "isFull", "carriedTicks", "replayTicks", "counters.lastLossTick", "bases.seatsTaken", "bases.goneCount");

    /** The host's own pace, and counts that follow from the rest. */
    private static final Set<String> NOT_DECIDING =
            Set.of("carriedTicks", "replayTicks", "bases.seatsTaken", "bases.goneCount");

    /** No sound world differs from another in just one of these, so a snapshot is checked with their own values. */
    private static final Set<String> TIED_TO_OTHERS = Set.of(
            "cells.count",
            "cells.id",
            "cells.colony",
            "cells.target",
            "bases.count",
            "bases.id",
            "bases.isPresent",
            "bases.seatsTaken",
            "bases.goneCount",
            "counters.population");

    /** It has to use every optional part of a cell. */
    private static final String SCENARIO = """
            world: {width: 600, height: 400}
            walls: [{x: 300, y: 100, width: 20, height: 200}]
            objectives: [{x: 100, y: 200}]
            variables: {cell: {mark: 2}, world: {season: 1}}
            mutation: {speed: {min: 10, max: 200, step: 5}}
            fields: [{name: sugar, mesh: 100, concentration: 1}]
            uptake: {sugar: {rate: 0.7, half: 0}}
            secretion: {sugar: 1}
            traits: {mealsToSplit: 1, splitSpread: 1000}
            foodKinds: [grass]
            species: [{name: guard, abilities: [{trigger: every, every: 1, effect: taunt, seconds: 2, uses: 9}]}]
            colonies:
              - {name: red, cells: [{x: 100, y: 200, count: 12, species: guard}]}
              - {name: blue, cells: [{x: 550, y: 50}]}
            food: [{x: 100, y: 200, seats: 20, regrowth: 1, kind: grass}, {x: 110, y: 200}]
            """;

    private static final int CELL = 0;
    private static final Policy REMEMBERING = (cell, next) -> {
        next.remember(0, 3);
        next.show(4);
        next.secrete("sugar", 0.5);
    };
    private static final byte[] SAMPLE = playSample();

    private static byte[] playSample() {
        World world = World.builder(Scenario.parse(SCENARIO))
                .policy("red", REMEMBERING)
                .policy("blue", REMEMBERING)
                .build();
        world.advance(2);
        world.submit(Selection.ids(1).moveTo(500, 200));
        world.advance(0.2);
        IntStream.range(0, world.population())
                .forEach(cell -> world.state.cells.batchStates.set(cell, new float[] {5}, 0, 1));
        return world.snapshot().toBytes();
    }

    /** A world that has been through a snapshot has its cells in the same slots as the next one will. */
    private static World restore(byte[] snapshot) {
        return Snapshot.fromBytes(snapshot).restore(Map.of("red", REMEMBERING, "blue", REMEMBERING));
    }

    static List<Place> places() {
        return StateFields.of(restore(SAMPLE).state, CELL, NOT_STATE.asMatchPredicate());
    }

    @Test
    void theSearchReachesEveryKindOfState() {
        assertThat(places())
                .extracting(Place::name)
                .contains(
                        "tick",
                        "cells.x",
                        "cells.routes.expires.values",
                        "cells.standingOrders.orders.since",
                        "cells.memory.columns",
                        "cells.batchStates.rows",
                        "cells.conditions.conditions.uses",
                        "cells.variables.byIndex.values",
                        "cells.signals.shown.values",
                        "cells.partMeals.column.values",
                        "cells.splitTicks.column.values",
                        "fields.rows",
                        "bases.kind",
                        "counters.chanceDeaths",
                        "variables",
                        "boards",
                        "bases.amount",
                        "counters.meals",
                        "holders");
    }

    @ParameterizedTest
    @MethodSource("places")
    void aForkHasItsOwnCopy(Place place) {
        World world = restore(SAMPLE);
        Object before = place.get(world.state);
        Object changed = neighbours(before, world).get(0);
        place.set(world.state, changed);

        WorldState fork = world.state.copy();
        place.set(world.state, before);

        assertThat(place.get(fork)).as("%s in a fork", place.name()).isEqualTo(changed);
    }

    @ParameterizedTest
    @MethodSource("places")
    void theHashCoversIt(Place place) {
        World world = restore(SAMPLE);
        String before = world.hash();

        place.set(world.state, neighbours(place.get(world.state), world).get(0));

        assertThat(!world.hash().equals(before))
                .as("the hash changes with %s", place.name())
                .isEqualTo(!NOT_HASHED.contains(place.name()));
    }

    @ParameterizedTest
    @MethodSource("places")
    void theFullHashCoversItAndADifferenceIsNamed(Place place) {
        World world = restore(SAMPLE);
        World other = restore(SAMPLE);

        place.set(world.state, neighbours(place.get(world.state), world).get(0));

        boolean decidesTheFuture = !NOT_DECIDING.contains(place.name());
        assertThat(!world.fullHash().equals(other.fullHash())).as(place.name()).isEqualTo(decidesTheFuture);
        assertThat(world.firstDifference(other).isPresent()).as(place.name()).isEqualTo(decidesTheFuture);
    }

    @ParameterizedTest
    @MethodSource("places")
    void aSnapshotKeepsIt(Place place) {
        World world = restore(SAMPLE);
        Object own = place.get(world.state);
        List<Object> values = TIED_TO_OTHERS.contains(place.name()) ? List.of(own) : neighbours(own, world);

        // One of the two may be out of range, and is then rightly refused.
        assertThat(values).as("%s through a snapshot", place.name()).anySatisfy(value -> {
            place.set(world.state, value);
            assertThatCode(() -> restore(world.snapshot().toBytes())).doesNotThrowAnyException();
            assertThat(place.get(restore(world.snapshot().toBytes()).state)).isEqualTo(value);
        });
    }

    /** Other values of the same type: a smaller one, and a greater one. */
    private static List<Object> neighbours(Object value, World world) {
        if (value instanceof Boolean truth) {
            return List.of(!truth);
        } else if (value instanceof Byte number) {
            return List.of((byte) (number - 1), (byte) (number + 1));
        } else if (value instanceof Integer number) {
            return List.of(number - 1, number + 1);
        } else if (value instanceof Long number) {
            return List.of(number - 1, number + 1);
        } else if (value instanceof Float number) {
            return List.of(number - 0.25f, number + 0.25f);
        } else if (value instanceof Double number) {
            return List.of(number - 0.25, number + 0.25);
        } else if (value instanceof Traits traits) {
            Map<Trait, Double> faster = new EnumMap<>(traits.nature.traits());
            faster.put(Trait.SPEED, traits.get(Trait.SPEED) + 1);
            return List.of(traits.with(faster, world.state.arena));
        }
        return Stream.of((Object[]) ((Enum<?>) value).getDeclaringClass().getEnumConstants())
                .filter(other -> !other.equals(value))
                .toList();
    }
}
