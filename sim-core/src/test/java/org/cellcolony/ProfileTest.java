package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProfileTest {
    private final AtomicLong clock = new AtomicLong(1000);

    /** Each decision takes 7 on the clock, and the rule 100. */
    private World world() {
        World world = World.builder(Worlds.plain(""))
                .policy("red", (cell, next) -> clock.addAndGet(7))
                .policy("blue", Fixtures.IDLE)
                .rule("slow", tick -> clock.addAndGet(100))
                .build();
        world.addCell("red", 100, 100);
        world.addCell("red", 200, 100);
        return world;
    }

    @Test
    void timeCountsForThePhaseThatSpentIt() {
        World world = world();
        world.step();
        Profile profile = world.startProfile(clock::get);
        for (int tick = 0; tick < 3; tick++) {
            world.step();
            clock.addAndGet(5000);
        }

        assertThat(profile.phases()).containsEntry("minds", 42L).containsEntry("rules", 300L);
        assertThat(List.of(profile.total(), profile.ticks(), profile.cellSteps()))
                .containsExactly(342L, 3L, 6L);
    }

    @Test
    void itChangesNoResultAndCoversNeitherAForkNorTheTicksAfterItsEnd() {
        World world = world();
        Profile profile = world.startProfile(clock::get);
        world.step();
        World fork = world.fork();
        world.stopProfile();
        world.step();
        fork.step();

        assertThat(profile.ticks()).isOne();
        assertThat(world.hash()).isEqualTo(fork.hash());
    }
}
