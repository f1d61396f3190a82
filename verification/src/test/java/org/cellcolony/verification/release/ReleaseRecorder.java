package org.cellcolony.verification.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.learn.Network;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.onnx.OnnxModel;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Physics;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;

/** Records the release on the class path into a folder. scripts/record-release.sh runs it. */
public final class ReleaseRecorder {
    private static final String PLAN = """
            name: Half done
            scenario: scenario.yaml
            seed: 11
            replicates: 2
            set: {stop.seconds: 15}
            vary:
              colonies.blue.policy: [raider, network.json]
              traits.attackCooldown: {min: 0.5, max: 2}
            sample: {method: lhs, count: 2}
            series: {everySeconds: 5}
            """;

    /** One more than it takes to keep a past self. */
    private static final int GENERATIONS = 11;

    private final Release release;
    private final Map<String, String> expected = new TreeMap<>();

    private ReleaseRecorder(Release release) {
        this.release = release;
    }

    /** Takes the release's folder, which already has stored/model.onnx, and an empty folder to work in. */
    public static void main(String[] args) throws Exception {
        Release release = new Release(Path.of(args[0]));
        ApiJar.write(release.apiJar());
        Files.write(release.flags(), Flags.facts());
        Files.write(release.scenarioNames(), ScenarioNames.facts());
        Files.write(release.outputKeys(), OutputKeys.find(Path.of(args[1])));
        new ReleaseRecorder(release).store(Path.of(args[1], "finished"));
    }

    private void store(Path scratch) throws IOException {
        Scenario scenario = SampleGame.scenario();
        Files.writeString(release.stored("scenario.yaml"), scenario.toYaml());
        Files.writeString(release.stored("scenario.json"), scenario.toJson());
        expected.put("later.scenario", SampleGame.goOn(World.of(scenario)));
        SampleGame.play(World.builder(scenario)).orderLog().save(release.stored("orders.json"));
        storeTraining(scenario);
        storeSnapshot("fast", World.builder(scenario));
        storeSnapshot("rigid", World.builder(scenario).physics(Physics.RIGID));
        storeWithPolicy(
                "network",
                scenario,
                Network.load(release.stored("network.json")).asPolicy());
        storeWithPolicy(
                "onnx", scenario, OnnxModel.load(release.stored("model.onnx")).asPolicy());
        storeSweep(scratch);
        List<String> lines = new ArrayList<>(List.of(
                "# saved.*: what a file holds. It never changes.",
                "# later.*: what follows from it. It changes only with a deliberate correction of the rules."));
        expected.forEach((key, value) -> lines.add(key + "=" + value));
        Files.write(release.expectations(), lines);
    }

    private void storeTraining(Scenario scenario) throws IOException {
        try (Trainer trainer = SampleGame.training(scenario).build()) {
            IntStream.range(0, GENERATIONS).forEach(generation -> trainer.step());
            Files.write(release.stored("training.checkpoint"), trainer.checkpoint());
            Files.writeString(release.stored("network.json"), trainer.network().toJson());
            expected.put("later.fitness", Double.toString(trainer.step().fitness()));
        }
    }

    private void storeWithPolicy(String name, Scenario scenario, Policy policy) throws IOException {
        storeSnapshot(name, World.builder(scenario).policy("blue", policy));
        expected.put(
                "later.playing." + name,
                SampleGame.goOn(World.builder(scenario).policy("red", policy).build()));
    }

    private void storeSnapshot(String name, WorldBuilder builder) throws IOException {
        World world = SampleGame.play(builder);
        world.snapshot().save(release.stored(name + ".snapshot"));
        expected.put("saved." + name, world.hash());
        expected.put("later." + name, SampleGame.goOn(world));
    }

    private void storeSweep(Path scratch) throws IOException {
        SweepPlan plan = SweepPlan.load(Files.writeString(release.stored("plan.yaml"), PLAN));
        AtomicLong finished = new AtomicLong();
        Sweep.of(plan)
                .threads(1)
                .onProgress(finished::set)
                .stopWhen(() -> 2 * finished.get() >= plan.runs())
                .run(release.stored("sweep"));
        Files.delete(release.stored("sweep/.lock"));
        Sweep.of(plan).run(scratch);
        Path tables = Files.createDirectory(release.folder().resolve("later-tables"));
        for (String table : List.of("runs.csv", "series.csv")) {
            Files.copy(scratch.resolve(table), tables.resolve(table));
        }
    }
}
