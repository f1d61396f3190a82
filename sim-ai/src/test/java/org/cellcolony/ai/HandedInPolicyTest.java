package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.cellcolony.OrderLog;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;

/** A world's scenario and order log stay true to the policies that the host handed in. */
class HandedInPolicyTest {
    private static final Policy LAMBDA = (cell, next) -> next.walkTo(900, 900, 0);
    private static final String MISSING = "colony 'red' needs its policy handed in again";

    private static World played(World world) {
        world.runFor(2);
        return world;
    }

    private static World withRed(Policy policy) {
        return played(World.builder(Scenarios.classic()).policy("red", policy).build());
    }

    private static OrderLog savedLogOf(World world) {
        return OrderLog.parse(world.orderLog().toJson());
    }

    private static World replayOf(World world) {
        return World.builder(Scenario.parse(world.scenario().toYaml()))
                .replay(savedLogOf(world))
                .build();
    }

    @Test
    void aReplayWithoutTheLambdaIsRefused() {
        World world = withRed(LAMBDA);
        for (World recorded : new World[] {world, world.fork(), world.snapshot().restore()}) {
            assertThatThrownBy(() -> replayOf(recorded))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll(MISSING, "not with 'classic'")
                    .hasMessageNotContaining("blue");
        }
        assertThatThrownBy(() -> World.of(world.scenario()).replay(savedLogOf(world)))
                .hasMessageContaining(MISSING);
    }

    @Test
    void soIsOneWithoutAPolicyWhoseNameNothingProvides() {
        assertThatThrownBy(() -> replayOf(withRed(LAMBDA.named(PolicySpec.of("mine")))))
                .hasMessageContaining(MISSING);
        assertThatThrownBy(() -> replayOf(withRed(LAMBDA.named(PolicySpec.of("Mine.java")))))
                .hasMessageContainingAll("colony 'red'", "'Mine.java' is code");
    }

    @Test
    void withTheLambdaTheReplayIsExact() {
        World world = withRed(LAMBDA);
        World again = World.builder(world.scenario())
                .policy("red", LAMBDA)
                .replay(savedLogOf(world))
                .build();
        again.fork().replay(savedLogOf(world));
        again.snapshot().restore().replay(savedLogOf(world));
        assertThat(played(again).hash()).isEqualTo(world.hash());
    }

    @Test
    void aNamedPolicyNeedNotBeHandedIn() {
        World world = withRed(Policies.raider());
        assertThat(played(replayOf(world)).hash()).isEqualTo(world.hash());
    }

    @Test
    void aRestoredWorldsScenarioNamesItsNewPolicy() {
        Snapshot start = World.of(Scenarios.classic()).snapshot();
        World world = start.restore(Map.of("red", Policies.raider()));
        Map<String, PolicySpec> players =
                Map.of("red", Policies.raider().spec().orElseThrow(), "blue", PolicySpec.of("classic"));

        assertThat(world.scenario().policies()).isEqualTo(players);
        assertThat(Scenario.parse(world.scenario().toYaml()).policies()).isEqualTo(players);
        assertThat(Snapshot.fromBytes(world.snapshot().toBytes()).scenario().policies())
                .isEqualTo(players);
        assertThat(start.scenario().policies()).containsEntry("red", PolicySpec.of("classic"));

        World fromScenario = World.of(world.scenario());
        world.runFor(30);
        fromScenario.runFor(30);
        assertThat(fromScenario.hash()).isEqualTo(world.hash());
    }

    @Test
    void aRestoredWorldCatchesUpOnlyWithTheLambda() {
        Snapshot start =
                Snapshot.fromBytes(World.of(Scenarios.classic()).snapshot().toBytes());
        World game = played(start.restore(Map.of("red", LAMBDA)));
        assertThatThrownBy(() -> start.restore().replay(savedLogOf(game))).hasMessageContaining(MISSING);

        World again = start.restore(Map.of("red", LAMBDA));
        again.replay(savedLogOf(game));
        assertThat(played(again).hash()).isEqualTo(game.hash());
    }

    @Test
    void theLogOfAWorldRestoredWithALambdaAsksForIt() {
        World world = World.of(Scenarios.classic()).snapshot().restore(Map.of("red", LAMBDA));
        assertThatThrownBy(() -> replayOf(world)).hasMessageContaining(MISSING);
    }
}
