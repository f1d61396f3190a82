package org.cellcolony.ai.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.ai.learn.Observation;
import org.cellcolony.error.InvalidInputException;

/** What a model must declare to be a policy. */
final class Contract {
    static final String VERSION_KEY = "cellcolony.observation_version";
    static final String INTERVAL_KEY = "cellcolony.interval";

    private Contract() {}

    /** Returns the model's interval. The version comes first, since a wrong one explains a wrong shape. */
    static int check(OrtSession session) throws OrtException {
        Map<String, String> metadata = session.getMetadata().getCustomMetadata();
        int version = number(metadata, VERSION_KEY);
        if (version != Observation.VERSION) {
            throw new InvalidInputException("it was trained on observation version " + version
                    + ", but this library has version " + Observation.VERSION + "; train it again");
        }
        checkTensor("input", session.getInputInfo(), Observation.SIZE);
        checkTensor("output", session.getOutputInfo(), Action.COUNT);
        return number(metadata, INTERVAL_KEY);
    }

    private static int number(Map<String, String> metadata, String key) {
        String text = metadata.get(key);
        if (text == null) {
            throw new InvalidInputException(
                    "its metadata lack '" + key + "'; export it with cellcolony.export.to_onnx, or add that key");
        }
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new InvalidInputException(
                    "its metadata give '" + text + "' for '" + key + "'; give a whole number from 1 to 999999999");
        }
        return Integer.parseInt(text);
    }

    private static void checkTensor(String role, Map<String, NodeInfo> nodes, int width) {
        String needed = "; it needs one " + role + " of type float and shape [N, " + width + "], with N left free";
        if (nodes.size() != 1) {
            throw new InvalidInputException("it has " + nodes.size() + " " + role + "s " + nodes.keySet() + needed);
        }
        if (!(nodes.values().iterator().next().getInfo() instanceof TensorInfo tensor)) {
            throw new InvalidInputException("its " + role + " is not a tensor" + needed);
        }
        if (tensor.type != OnnxJavaType.FLOAT) {
            throw new InvalidInputException(
                    "its " + role + " has type " + tensor.type.name().toLowerCase(Locale.ROOT) + needed);
        }
        long[] shape = tensor.getShape();
        if (shape.length != 2 || shape[0] >= 0 || (shape[1] >= 0 && shape[1] != width)) {
            throw new InvalidInputException("its " + role + " has shape " + describe(shape) + needed);
        }
    }

    private static String describe(long[] shape) {
        return Arrays.stream(shape)
                .mapToObj(size -> size < 0 ? "N" : Long.toString(size))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
