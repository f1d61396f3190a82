package org.cellcolony.verification.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.OrderLog;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.onnx.OnnxModel;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Opens, whole, each kind of file that a release wrote, and goes on from it. */
@ParameterizedClass
@MethodSource("org.cellcolony.verification.release.Release#all")
class StoredFilesTest {
    private final Release release;

    StoredFilesTest(Release release) {
        this.release = release;
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario.yaml", "scenario.json"})
    void aScenarioOpensAndRuns(String name) throws IOException {
        Scenario scenario = Scenario.load(release.stored(name));

        assertHoldsAllOf("scenario.json", scenario.toJson());
        assertThat(SampleGame.goOn(World.of(scenario))).isEqualTo(release.expected("later.scenario"));
    }

    @Test
    void anOrderLogOpensAndReplays() throws IOException {
        OrderLog log = OrderLog.load(release.stored("orders.json"));
        World world = World.builder(scenario()).replay(log).build();
        SampleGame.stepTo(world, log.ticks().orElseThrow());

        assertHoldsAllOf("orders.json", log.toJson());
        assertThat(log.hash()).contains(release.expected("saved.fast"));
        assertThat(SampleGame.goOn(world)).isEqualTo(SampleGame.goOn(SampleGame.play(World.builder(scenario()))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "rigid", "network", "onnx"})
    void aSnapshotOpensAndGoesOn(String name) throws IOException {
        World world = Snapshot.load(release.stored(name + ".snapshot")).restore();

        assertThat(world.hash()).isEqualTo(release.expected("saved." + name));
        assertThat(world.orderLog().orders())
                .hasSize(5)
                .filteredOn(order -> order.tick().orElseThrow() > world.tick())
                .hasSize(3);
        assertThat(world.terrain().walls()).hasSize(3);
        assertThat(world.cells())
                .anyMatch(cell -> cell.order().isPresent())
                .anyMatch(cell -> cell.memory(0) != 0)
                .anyMatch(cell -> cell.isSlowed() || cell.isTaunting())
                .anyMatch(cell -> cell.trait(Trait.SPEED) != Trait.SPEED.defaultValue());
        assertThat(SampleGame.goOn(world)).isEqualTo(release.expected("later." + name));
    }

    @Test
    void aNetworkOpensAndPlays() throws IOException {
        Network network = Network.load(release.stored("network.json"));

        assertHoldsAllOf("network.json", network.toJson());
        assertPlays("network", network.asPolicy());
    }

    @Test
    void anOnnxModelOpensAndPlays() throws IOException {
        OnnxModel model = OnnxModel.load(release.stored("model.onnx"));

        assertThat(model.interval()).isEqualTo(7);
        assertPlays("onnx", model.asPolicy());
    }

    @Test
    void aCheckpointOpensAndTrainsOn() throws IOException {
        byte[] checkpoint = Files.readAllBytes(release.stored("training.checkpoint"));
        try (Trainer trainer = SampleGame.training(scenario()).resume(checkpoint, "training.checkpoint")) {
            assertHoldsAllOf("training.checkpoint", new String(trainer.checkpoint(), UTF_8));
            assertThat(trainer.step().fitness()).isEqualTo(Double.parseDouble(release.expected("later.fitness")));
        }
    }

    @Test
    void aHalfDoneSweepKeepsItsRunsAndIsFinished(@TempDir Path folder) throws IOException {
        for (String name : List.of("manifest.json", "journal")) {
            Files.copy(release.stored("sweep").resolve(name), folder.resolve(name));
        }
        List<Long> progress = new ArrayList<>();

        SweepResult result = Sweep.of(SweepPlan.load(release.stored("plan.yaml")))
                .onProgress(progress::add)
                .run(folder);

        assertThat(progress).containsExactly(4L, 5L, 6L, 7L, 8L);
        assertThat(result.ok()).isEqualTo(8);
        for (String table : List.of("runs.csv", "series.csv")) {
            assertThat(CsvTable.read(folder.resolve(table)))
                    .zipSatisfy(
                            laterTable(table),
                            (row, released) -> assertThat(row).containsAllEntriesOf(released));
        }
    }

    /** The runs of the stored journal keep their rows, whatever has been corrected since. */
    private List<Map<String, String>> laterTable(String name) throws IOException {
        List<Map<String, String>> released =
                CsvTable.read(release.folder().resolve("later-tables").resolve(name));
        if (!Files.exists(release.corrected(name))) {
            return released;
        }
        return Stream.concat(
                        released.stream().filter(row -> Integer.parseInt(row.get("run")) < 4),
                        CsvTable.read(release.corrected(name)).stream())
                .toList();
    }

    private Scenario scenario() {
        return Scenario.load(release.stored("scenario.yaml"));
    }

    private void assertPlays(String name, Policy policy) throws IOException {
        assertThat(SampleGame.goOn(
                        World.builder(scenario()).policy("red", policy).build()))
                .isEqualTo(release.expected("later.playing." + name));
    }

    /** A later release may write a newer format and more keys, but must have lost no value. */
    private void assertHoldsAllOf(String file, String writtenNow) throws IOException {
        Map<String, JsonNode> stored = JsonLeaves.of(Files.readString(release.stored(file)));
        stored.keySet().removeIf(path -> path.endsWith("format"));
        assertThat(JsonLeaves.of(writtenNow)).containsAllEntriesOf(stored);
    }
}
