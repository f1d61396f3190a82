package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.learn.ActionSet;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.learn.TrainingMethod;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.ai.onnx.OnnxModel;
import org.junit.jupiter.api.Test;

/** The files that name their observer and action set. Never write these fixtures anew. */
class StoredModelsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
    private static final Path NETWORK = FIXTURES.resolve("network-format-2.json");

    private static List<Double> redSignals(World world) {
        return world.cells().stream()
                .filter(cell -> cell.colony().name().equals("red"))
                .map(Cell::signal)
                .toList();
    }

    @Test
    void aNetworkOpensWhole() throws IOException {
        Network network = Network.load(NETWORK);

        assertThat(network.observer().name()).isEqualTo("signals-v1");
        assertThat(network.actionSet().name()).isEqualTo("basic-v1+tactics-v1");
        assertThat(network.toJson()).isEqualTo(Files.readString(NETWORK));
    }

    @Test
    void aCheckpointOfPpoOpensWholeAndGoesOn() throws IOException {
        byte[] checkpoint = Files.readAllBytes(FIXTURES.resolve("ppo-format-2.checkpoint"));
        try (Trainer trainer = Trainer.builder(Scenarios.duel().with("stop.seconds", 10), "red")
                .method(TrainingMethod.PPO)
                .observer(Observers.signals())
                .actionSet(ActionSet.basic().withTactics())
                .against(Policies.idle())
                .games(2)
                .resume(checkpoint, "fixture")) {
            assertThat(trainer.checkpoint()).isEqualTo(checkpoint);
            assertThat(trainer.network().toJson()).isEqualTo(Files.readString(NETWORK));

            trainer.step();
            assertThat(trainer.network().toJson()).isNotEqualTo(Files.readString(NETWORK));
        }
    }

    /** Its state counts a cell's decisions, and its signal is a 64th of that. */
    @Test
    void anOnnxFileOpensWithItsLayoutAndState() {
        OnnxModel model = OnnxModel.load(FIXTURES.resolve("counter-format-2.onnx"));
        World world =
                World.builder(Scenarios.duel()).policy("red", model.asPolicy()).build();
        world.runFor(1);

        assertThat(model.observer().name()).isEqualTo("nearest-v1(k=1, of=all)+grid-v1(side=3, square=6)+signals-v1");
        assertThat(model.actionSet().name()).isEqualTo("basic-v1+heading-v1+signals-v1");
        assertThat(redSignals(world)).containsOnly(4 / 64.0);
    }

    /** That model, after four decisions. */
    @Test
    void aSnapshotGoesOnFromItsCellsRecurrentStates() {
        World world = Snapshot.load(FIXTURES.resolve("counter-state.snapshot")).restore();
        world.runFor(1);

        assertThat(redSignals(world)).containsOnly(8 / 64.0);
    }
}
