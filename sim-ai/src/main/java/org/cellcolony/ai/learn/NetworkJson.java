package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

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

    static Network read(Json json) {
        json.checkKind(KIND, FORMAT);
        int version = json.get("observationVersion").whole(1, Integer.MAX_VALUE);
        if (version != Observation.VERSION) {
            throw json.problem("it was trained on observation version " + version + ", and this release has version "
                    + Observation.VERSION + "; upgrade Cell Colony");
        }
        int hidden = json.get("hidden").get("bias").items().size();
        FloatBuffer weights = FloatBuffer.allocate(Network.allWeights(hidden));
        readLayer(json.get("hidden"), rowNames(0), hidden, weights);
        readLayer(json.get("output"), rowNames(hidden), Action.COUNT, weights);
        return new Network(hidden, json.get("interval").whole(1, Integer.MAX_VALUE), weights.array());
    }

    private static void readLayer(Json layer, List<String> names, int width, FloatBuffer weights) {
        for (String name : names) {
            List<Json> row = layer.get(name).items();
            if (row.size() != width) {
                throw layer.get(name).problem("expected " + width + " numbers, but found " + row.size());
            }
            row.forEach(weight -> weights.put((float) weight.number()));
        }
        for (String name : layer.node().propertyNames()) {
            if (!names.contains(name)) {
                throw layer.get(name).problem("the layer has no such input");
            }
        }
    }

    private static List<String> rowNames(int hiddenInputs) {
        List<String> names = new ArrayList<>(List.of("bias"));
        names.addAll(Observation.features());
        IntStream.range(0, hiddenInputs).forEach(unit -> names.add("hidden." + unit));
        return names;
    }
}
