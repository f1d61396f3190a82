package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;

/** The file of a network. Each layer has its biases, and a row of weights under the name of each of its inputs. */
final class NetworkJson {
    private static final String KIND = "network";
    private static final int FORMAT = 1;

    private NetworkJson() {}

    static Map<String, Object> of(Network network) {
        FloatBuffer weights = FloatBuffer.wrap(network.weights);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("format", FORMAT);
        json.put("observationVersion", Observation.VERSION);
        json.put("interval", network.interval);
        json.put("hidden", layerOf(weights, rowNames(0), network.hidden));
        json.put("output", layerOf(weights, rowNames(network.hidden), Action.COUNT));
        return json;
    }

    private static Map<String, float[]> layerOf(FloatBuffer weights, List<String> names, int width) {
        Map<String, float[]> layer = new LinkedHashMap<>();
        for (String name : names) {
            float[] row = new float[width];
            weights.get(row);
            layer.put(name, row);
        }
        return layer;
    }

    static Network read(Section root) {
        TrainingJson.checkKind(root, KIND, FORMAT);
        int version = (int) root.requireNumber("observationVersion", TrainingJson.POSITIVE, Observation.VERSION);
        if (version != Observation.VERSION) {
            throw root.fatal("it was trained on observation version " + version + ", and this release has version "
                    + Observation.VERSION + "; upgrade Cell Colony");
        }
        int interval = (int) root.requireNumber("interval", TrainingJson.POSITIVE, 1);
        List<Double> weights = new ArrayList<>();
        int hidden = readLayer(root, "hidden", rowNames(0), OptionalInt.empty(), weights);
        readLayer(root, "output", rowNames(hidden), OptionalInt.of(Action.COUNT), weights);
        float[] floats = new float[weights.size()];
        IntStream.range(0, floats.length)
                .forEach(index -> floats[index] = weights.get(index).floatValue());
        return new Network(hidden, interval, floats);
    }

    /** Adds a layer's rows to the weights, and returns its width. Unless that is fixed, it is that of the biases. */
    private static int readLayer(
            Section root, String key, List<String> names, OptionalInt fixedWidth, List<Double> weights) {
        Value rows = root.get(key).orElseThrow(() -> root.fatal("'" + key + "' is missing"));
        return rows.section(layer -> {
            OptionalInt width = fixedWidth;
            for (String name : names) {
                Optional<Value> row = layer.require(name);
                if (row.isPresent()) {
                    List<Double> numbers = row.get().list(TrainingJson::finite);
                    width = OptionalInt.of(width.orElse(numbers.size()));
                    if (numbers.size() != width.getAsInt()) {
                        row.get().reject("expected " + width.getAsInt() + " numbers, but found " + numbers.size());
                    }
                    weights.addAll(numbers);
                }
            }
            return width.orElse(0);
        });
    }

    private static List<String> rowNames(int hiddenInputs) {
        List<String> names = new ArrayList<>(List.of("bias"));
        names.addAll(Observation.features());
        IntStream.range(0, hiddenInputs).forEach(unit -> names.add("hidden." + unit));
        return names;
    }
}
