package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;

/** The file of a network. Each layer has its biases, and a row of weights under the name of each of its inputs. */
final class NetworkJson {
    private static final String KIND = "network";

    /** Format 1 names no observer or actions. It is still written for the basic ones, so that release 0.1.0 plays the file. */
    private static final int FORMAT = 2;

    private NetworkJson() {}

    static Map<String, Object> of(Network network) {
        FloatBuffer weights = FloatBuffer.wrap(network.weights);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        Layout layout = network.layout;
        if (layout.isBasic()) {
            json.put("format", 1);
            json.put("observationVersion", Observation.VERSION);
        } else {
            json.put("format", FORMAT);
            json.put("observer", layout.observer.name());
            json.put("actionSet", layout.actionSet.name());
        }
        json.put("interval", network.interval);
        json.put("hidden", layerOf(weights, rowNames(layout, 0), network.hidden));
        json.put("output", layerOf(weights, rowNames(layout, network.hidden), layout.actions));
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

    static Network read(Section root, Observer own) {
        TrainingJson.checkKind(root, KIND, FORMAT);
        Layout layout =
                root.number("format", TrainingJson.POSITIVE, 1) == 1 ? versionedLayout(root) : namedLayout(root, own);
        int interval = (int) root.requireNumber("interval", TrainingJson.POSITIVE, 1);
        List<Double> weights = new ArrayList<>();
        int hidden = readLayer(root, "hidden", rowNames(layout, 0), OptionalInt.empty(), weights);
        readLayer(root, "output", rowNames(layout, hidden), OptionalInt.of(layout.actions), weights);
        float[] floats = new float[weights.size()];
        IntStream.range(0, floats.length)
                .forEach(index -> floats[index] = weights.get(index).floatValue());
        return new Network(layout, hidden, interval, floats);
    }

    private static Layout versionedLayout(Section root) {
        int version = (int) root.requireNumber("observationVersion", TrainingJson.POSITIVE, Observation.VERSION);
        if (version != Observation.VERSION) {
            throw root.fatal("it was trained on observation version " + version + ", and this release has version "
                    + Observation.VERSION + "; upgrade Cell Colony");
        }
        return Layout.BASIC;
    }

    private static Layout namedLayout(Section root, Observer own) {
        String observer =
                root.require("observer").map(value -> value.text("basic")).orElse("basic");
        String actionSet =
                root.require("actionSet").map(value -> value.text("basic")).orElse("basic");
        try {
            return Network.checked(new Layout(Observers.parse(observer, own), ActionSet.parse(actionSet)));
        } catch (InvalidInputException e) {
            throw root.fatal(String.join("; ", e.problems()));
        }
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

    private static List<String> rowNames(Layout layout, int hiddenInputs) {
        List<String> names = new ArrayList<>(List.of("bias"));
        names.addAll(layout.observer.features());
        IntStream.range(0, hiddenInputs).forEach(unit -> names.add("hidden." + unit));
        return names;
    }
}
