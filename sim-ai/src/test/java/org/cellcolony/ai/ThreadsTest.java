package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
    /** Enough cells that every loop of the tick is cut into parts. */
    private static Scenario crowded(String name, String changes) {
        Scenario scenario = Scenarios.find(name).orElseThrow();
        for (String change : changes.split("(?<!:) ", -1)) {
            scenario = scenario.with(change.split("=", -1)[0], change.split("=", -1)[1]);
        }
        return scenario;
    }

    private static List<String> story(World world, int ticks) {
        List<String> story = new ArrayList<>();
        world.recordEvents(true);
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            story.add(world.takeEvents() + " " + world.hash() + " "
                    + world.colonies().get(0).impossibleIntentions());
        }
        return story;
    }

    @ParameterizedTest
    @CsvSource({
        "meadow:16, 300, seed=2",
        "meadow:16, 120, colonies.red.policy=champion colonies.blue.policy=random colonies.green.policy=conqueror",
        "meadow:9, 30, world.physics=rigid",
        "meadow:12, 60, traits.speed=2000 colonies.red.policy=raider",
        "maze, 100, 'colonies.0.cells=[{count: 700}]'",
        "siege, 200, colonies.0.cells.*.count=250"
    })
    void anyNumberOfThreadsGivesTheSameHashesAndEvents(String name, int ticks, String changes) {
        Scenario scenario = crowded(name, changes);
        List<String> expected = story(World.of(scenario), ticks);

        try (World two = World.builder(scenario).threads(2).build()) {
            assertThat(two.population()).isGreaterThan(600);
            assertThat(story(two, ticks / 2)).isEqualTo(expected.subList(0, ticks / 2));
            try (World five = two.snapshot().restore(Map.of(), 5)) {
                assertThat(story(five, ticks / 2)).isEqualTo(expected.subList(ticks / 2, ticks));
            }
        }
    }

    @Test
    void aFailingPolicyIsReportedAsOnOneThread() {
        Policy failing = (cell, next) -> {
            throw new IllegalStateException("cell " + cell.id());
        };
        WorldBuilder builder =
                World.builder(Scenarios.meadow(16)).policy("blue", failing).policy("yellow", failing);
        Throwable alone = catchThrowable(() -> builder.build().run());

        assertThatThrownBy(() -> builder.threads(4).build().run())
                .isInstanceOf(SimulationException.class)
                .hasMessage(alone.getMessage());
    }

    @Test
    void otherThreadsReallyHelpAndEndWithTheWorld() throws InterruptedException {
        Thread stepper = Thread.currentThread();
        Set<Thread> helpers = ConcurrentHashMap.newKeySet();
        WorldBuilder builder = World.builder(Scenarios.meadow(16)).threads(3);
        Policy noting = (cell, next) -> helpers.add(Thread.currentThread());
        Scenarios.meadow(16).policies().keySet().forEach(colony -> builder.policy(colony, noting));
        try (World world = builder.build()) {
            while (helpers.size() < 3 && world.population() > 0) {
                world.step();
            }
        }

        helpers.remove(stepper);
        assertThat(helpers).isNotEmpty();
        for (Thread helper : helpers) {
            helper.join(60_000);
            assertThat(helper.isAlive()).isFalse();
        }
    }
}
