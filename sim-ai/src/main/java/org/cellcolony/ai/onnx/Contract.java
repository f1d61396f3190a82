package org.cellcolony.ai.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.cellcolony.ai.learn.ActionSet;
import org.cellcolony.ai.learn.Observation;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.BatchPolicy;

/**
 * What a model declares, and must declare to be a policy.
 *
 * @param stateSize 0 unless it is recurrent
 * @param fixedRows the only batch size that it takes, or 0 if it takes any
 */
record Contract(Observer observer, ActionSet actionSet, int interval, int stateSize, int fixedRows) {
    static final String FORMAT_KEY = "cellcolony.format";
    static final String VERSION_KEY = "cellcolony.observation_version";
    static final String OBSERVER_KEY = "cellcolony.observer";
    static final String ACTION_SET_KEY = "cellcolony.action_set";
    static final String INTERVAL_KEY = "cellcolony.interval";

    /** Format 1 has no key for its number, and an observation version in place of the two names. */
    private static final int FORMAT = 2;

    private static final int MOST_FIXED_ROWS = 65_536;

    /** The metadata come first, since wrong ones explain a wrong shape. */
    static Contract of(OrtSession session, Observer own) throws OrtException {
        Map<String, String> metadata = session.getMetadata().getCustomMetadata();
        boolean hasNames = hasNames(metadata);
        Observer observer = hasNames ? Observers.parse(text(metadata, OBSERVER_KEY), own) : Observers.basic();
        ActionSet actionSet = hasNames ? ActionSet.parse(text(metadata, ACTION_SET_KEY)) : ActionSet.basic();
        List<NodeInfo> inputs = List.copyOf(session.getInputInfo().values());
        List<NodeInfo> outputs = List.copyOf(session.getOutputInfo().values());
        if (inputs.isEmpty() || inputs.size() > 2 || outputs.size() != inputs.size()) {
            throw new InvalidInputException(
                    "it has " + Words.count(outputs.size(), "output", "outputs") + " " + session.getOutputNames()
                            + " and " + Words.count(inputs.size(), "input", "inputs") + " " + session.getInputNames()
                            + "; it needs one of each, and a second of each only for a recurrent state");
        }
        long rows = shapeOf("input", inputs.get(0), observer.features().size())[0];
        shapeOf("output", outputs.get(0), scoresOf(actionSet));
        int stateSize = inputs.size() == 1 ? 0 : stateSize(inputs.get(1));
        if (stateSize > 0) {
            shapeOf("state output", outputs.get(1), stateSize);
        }
        return new Contract(
                observer,
                actionSet,
                number(metadata, INTERVAL_KEY),
                stateSize,
                Range.whole(0, MOST_FIXED_ROWS).checkInt("its batch size", (int)
                        Math.max(0, Math.min(Integer.MAX_VALUE, rows))));
    }

    int features() {
        return observer.features().size();
    }

    int scores() {
        return scoresOf(actionSet);
    }

    private static int scoresOf(ActionSet actionSet) {
        return actionSet.actions().size() + actionSet.controls().size();
    }

    private static boolean hasNames(Map<String, String> metadata) {
        int format = metadata.containsKey(FORMAT_KEY) ? number(metadata, FORMAT_KEY) : 1;
        if (format > FORMAT) {
            throw new InvalidInputException("its metadata have " + Words.newerVersion("format", format, FORMAT));
        }
        if (format == 1 && number(metadata, VERSION_KEY) != Observation.VERSION) {
            throw new InvalidInputException("it was trained on observation version " + number(metadata, VERSION_KEY)
                    + ", but this library has version " + Observation.VERSION + "; train it again");
        }
        return format > 1;
    }

    private static String text(Map<String, String> metadata, String key) {
        String text = metadata.get(key);
        if (text == null) {
            throw new InvalidInputException("its metadata lack '" + key
                    + "'; export it with cellcolony.export.to_onnx, or add them with cellcolony.export.add_metadata");
        }
        return text;
    }

    private static int number(Map<String, String> metadata, String key) {
        String text = text(metadata, key);
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new InvalidInputException(
                    "its metadata give '" + text + "' for '" + key + "'; give a whole number from 1 to 999999999");
        }
        return Integer.parseInt(text);
    }

    private static int stateSize(NodeInfo input) {
        long[] shape = input.getInfo() instanceof TensorInfo tensor ? tensor.getShape() : new long[0];
        if (shape.length != 2 || shape[1] < 1 || shape[1] > BatchPolicy.MOST_STATE) {
            throw new InvalidInputException("its state input has shape " + describe(shape)
                    + "; it needs [N, S], with a fixed S from 1 to " + BatchPolicy.MOST_STATE);
        }
        return (int) shapeOf("state input", input, (int) shape[1])[1];
    }

    private static long[] shapeOf(String role, NodeInfo node, int width) {
        String needed = "; it needs one " + role + " of type float and shape [N, " + width + "]";
        if (!(node.getInfo() instanceof TensorInfo tensor)) {
            throw new InvalidInputException("its " + role + " is not a tensor" + needed);
        }
        if (tensor.type != OnnxJavaType.FLOAT) {
            throw new InvalidInputException(
                    "its " + role + " has type " + tensor.type.name().toLowerCase(Locale.ROOT) + needed);
        }
        long[] shape = tensor.getShape();
        if (shape.length != 2 || (shape[1] >= 0 && shape[1] != width)) {
            throw new InvalidInputException("its " + role + " has shape " + describe(shape) + needed);
        }
        return shape;
    }

    private static String describe(long[] shape) {
        return Arrays.stream(shape)
                .mapToObj(size -> size < 0 ? "N" : Long.toString(size))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
