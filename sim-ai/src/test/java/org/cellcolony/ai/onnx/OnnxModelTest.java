package org.cellcolony.ai.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.ai.learn.Observation;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnnxModelTest {
    private final ModelFile file = new ModelFile();

    private static World duel(Policy red) {
        return World.builder(Scenarios.duel()).policy("red", red).seed(3).build();
    }

    private static String hashAfter(double seconds, World world) {
        try (world) {
            world.advance(seconds);
            return world.hash();
        }
    }

    @Test
    void scoresAreTheProductAndLaterRowsAreLeftAlone() {
        float[] observations = new float[5 * Observation.SIZE];
        Random random = new Random(2);
        IntStream.range(0, observations.length).forEach(i -> observations[i] = random.nextFloat());
        float[] scores = new float[5 * Action.COUNT];
        OnnxModel model = OnnxModel.of(file.bytes());
        model.score(0, observations, scores);
        model.score(3, observations, scores);

        double[] matrix = file.matrix();
        for (int i = 0; i < 3 * Action.COUNT; i++) {
            double sum = 0;
            for (int feature = 0; feature < Observation.SIZE; feature++) {
                sum += observations[i / Action.COUNT * Observation.SIZE + feature]
                        * matrix[feature * Action.COUNT + i % Action.COUNT];
            }
            assertThat((double) scores[i]).isCloseTo(sum, within(1e-4));
        }
        assertThat(Arrays.copyOfRange(scores, 3 * Action.COUNT, scores.length)).containsOnly(0);
    }

    @Test
    void aScenarioPlaysTheFileAtTheFilesInterval(@TempDir Path folder) throws IOException {
        Path path = Files.write(folder.resolve("linear.onnx"), file.bytes());
        OnnxModel model = OnnxModel.load(path);
        World named = World.builder(Scenarios.duel().with("colonies.red.policy", path.toString()))
                .seed(3)
                .build();
        assertThat(hashAfter(10, named))
                .isEqualTo(hashAfter(10, duel(model.asPolicy(5))))
                .isNotEqualTo(hashAfter(10, duel(model.asPolicy(10))));
    }

    @Test
    void aSnapshotCarriesTheModel(@TempDir Path folder) throws IOException {
        Path path = Files.write(folder.resolve("linear.onnx"), file.bytes());
        World world = duel(OnnxModel.load(path).asPolicy());
        world.advance(3.1);
        world.snapshot().save(folder.resolve("saved"));
        Files.delete(path);
        assertThat(hashAfter(7, Snapshot.load(folder.resolve("saved")).restore()))
                .isEqualTo(hashAfter(7, world));
    }

    @Test
    void threadsThatShareAModelGetOneResult() {
        Policy policy = OnnxModel.of(file.bytes()).asPolicy();
        assertThat(IntStream.range(0, 8).parallel().mapToObj(run -> hashAfter(20, duel(policy))))
                .containsOnly(hashAfter(20, duel(policy)));
    }

    @Test
    void equalBytesShareASessionAndOneThatDropsOutStillPlays() {
        byte[] bytes = file.bytes();
        Session first = Sessions.of(bytes, Observers.basic());
        assertThat(Sessions.of(bytes.clone(), Observers.basic())).isSameAs(first);
        Policy policy = OnnxModel.of(bytes).asPolicy();
        String before = hashAfter(5, duel(policy));
        for (file.seed = 100; file.seed < 120; file.seed++) {
            Sessions.of(file.bytes(), Observers.basic());
        }
        assertThat(Sessions.of(bytes, Observers.basic())).isNotSameAs(first);
        assertThat(hashAfter(5, duel(policy))).isEqualTo(before);
    }

    @Test
    void withoutTheRuntimeProvidersLoadAndTheErrorNamesTheDependency() throws Exception {
        List<URL> rest = new ArrayList<>();
        String version = "";
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path path = Path.of(entry);
            if (path.getFileName().toString().startsWith("onnxruntime-")) {
                version = path.getParent().getFileName().toString();
            } else {
                rest.add(path.toUri().toURL());
            }
        }
        try (URLClassLoader bare = new URLClassLoader(rest.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThat(ServiceLoader.load(bare.loadClass(PolicyProvider.class.getName()), bare))
                    .anyMatch(provider -> provider.getClass().getName().equals(OnnxProvider.class.getName()));
            Method of = bare.loadClass(OnnxModel.class.getName()).getMethod("of", byte[].class);
            assertThatThrownBy(() -> of.invoke(null, file.bytes()))
                    .cause()
                    .hasMessageEndingWith("add the dependency com.microsoft.onnxruntime:onnxruntime:" + version);
        }
    }

    @Test
    void aModelWithAFixedBatchSizeOrNamedPartsPlaysAsThePlainOneDoes() {
        ModelFile fixed = new ModelFile();
        fixed.batch = 4;
        ModelFile named = new ModelFile();
        named.metadata.remove(Contract.VERSION_KEY);
        named.metadata.putAll(Map.of(
                Contract.FORMAT_KEY, "2", Contract.OBSERVER_KEY, "basic-v1", Contract.ACTION_SET_KEY, "basic-v1"));

        assertThat(Stream.of(new ModelFile(), fixed, named)
                        .map(file -> {
                            World world = World.builder(Scenarios.duel())
                                    .policy("red", OnnxModel.of(file.bytes()).asPolicy())
                                    .build();
                            world.runFor(5);
                            return world.hash();
                        })
                        .distinct())
                .hasSize(1);
    }
}
