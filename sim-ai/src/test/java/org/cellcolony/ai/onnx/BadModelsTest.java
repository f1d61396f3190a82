package org.cellcolony.ai.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.error.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadModelsTest {
    private static Arguments spoilt(String message, Consumer<ModelFile> spoil) {
        ModelFile file = new ModelFile();
        spoil.accept(file);
        return arguments(message, file.bytes());
    }

    static Stream<Arguments> badModels() {
        return Stream.of(
                spoilt("its input has shape [N, 7]", file -> file.features = 7),
                spoilt("its batch size", file -> file.batch = 1_000_000),
                spoilt("format version 3, newer", file -> file.metadata.put(Contract.FORMAT_KEY, "3")),
                spoilt("lack 'cellcolony.observer'", file -> file.metadata.put(Contract.FORMAT_KEY, "2")),
                spoilt(
                        "no observer my.scent-v1",
                        file -> file.metadata.putAll(
                                Map.of(Contract.FORMAT_KEY, "2", Contract.OBSERVER_KEY, "my.scent-v1"))),
                spoilt("one output of type float and shape [N, " + Action.COUNT + "]", file -> file.actions = 3),
                spoilt("its input has type double", file -> file.type = ModelFile.DOUBLE),
                spoilt("it has 2 outputs", file -> file.hasSecondOutput = true),
                spoilt("trained on observation version 99", file -> {
                    file.metadata.put(Contract.VERSION_KEY, "99");
                    file.features = 7;
                }),
                spoilt("lack 'cellcolony.observation_version'", file -> file.metadata.clear()),
                spoilt("lack 'cellcolony.interval'", file -> file.metadata.remove(Contract.INTERVAL_KEY)),
                spoilt("give '0' for", file -> file.metadata.put(Contract.INTERVAL_KEY, "0")),
                spoilt("give 'often' for", file -> file.metadata.put(Contract.INTERVAL_KEY, "often")),
                spoilt("in another file", file -> file.weights = ModelFile.Weights.OUTSIDE),
                spoilt("in another file", file -> file.weights = ModelFile.Weights.OUTSIDE_IN_A_CONSTANT),
                spoilt("differently each time", file -> file.lastOperator = "RandomNormalLike"),
                spoilt("MyOwnOperator", file -> file.lastOperator = "MyOwnOperator"),
                arguments("it is empty", new byte[0]),
                arguments("not an ONNX model", "{\"weights\": []}".getBytes(UTF_8)),
                arguments("damaged", Arrays.copyOf(new ModelFile().bytes(), 500)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badModels")
    void theErrorNamesTheFileAndTheCause(String message, byte[] bytes, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("bad.onnx"), bytes);
        assertThatThrownBy(() -> OnnxModel.load(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("bad.onnx", message);
        assertThatThrownBy(() -> play(file.toString()))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("bad.onnx", message);
    }

    @Test
    void weightsComeOnlyFromTheModelsOwnDataFile(@TempDir Path folder) throws IOException {
        ModelFile model = new ModelFile();
        model.weights = ModelFile.Weights.OUTSIDE;
        Path file = Files.write(folder.resolve("m.onnx"), model.bytes());
        Path data = Files.write(folder.resolve("m.onnx.data"), model.rawWeights());
        assertThatThrownBy(() -> OnnxModel.load(file)).hasMessageContaining("in another file");

        model.location = "../elsewhere.onnx.data";
        Files.write(file, model.bytes());
        World world = World.of(Scenarios.duel().with("colonies.red.policy", file.toString()));
        byte[] snapshot = world.snapshot().toBytes();
        Files.write(data, new byte[8]);
        assertThatThrownBy(() -> OnnxModel.load(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("m.onnx", "cut off");

        World whole = World.builder(Scenarios.duel())
                .policy("red", OnnxModel.of(new ModelFile().bytes()).asPolicy())
                .build();
        World restored = Snapshot.fromBytes(snapshot).restore();
        Stream.of(whole, restored).forEach(each -> each.runFor(3));
        assertThat(restored.hash()).isEqualTo(whole.hash());
    }

    @Test
    void aModelCutOffAnywhereIsRefused() {
        byte[] whole = new ModelFile().bytes();
        for (int length = 1; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> OnnxModel.of(part)).isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void theBareNameAsksForAFile() {
        assertThatThrownBy(() -> play("FILE.onnx"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("give the path of a model");
    }

    private static void play(String policy) {
        World.builder(Scenarios.duel().with("colonies.red.policy", policy))
                .build()
                .close();
    }
}
