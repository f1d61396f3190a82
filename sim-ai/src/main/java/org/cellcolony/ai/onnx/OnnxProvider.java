package org.cellcolony.ai.onnx;

import java.util.List;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;

/** Lets the path of an {@code .onnx} file stand for a policy. Public only for {@link java.util.ServiceLoader}. */
public final class OnnxProvider implements PolicyProvider {
    static final String NAME = "FILE.onnx";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> fileEndings() {
        return List.of(".onnx");
    }

    @Override
    public Policy create(PolicySpec spec) {
        byte[] bytes = spec.data();
        if (bytes.length == 0 && spec.name().equalsIgnoreCase(NAME)) {
            throw new InvalidInputException("give the path of a model in place of " + NAME);
        }
        OnnxModel model = OnnxModel.open(spec.name(), bytes, Observers.basic());
        return model.asPolicy(model.interval());
    }
}
