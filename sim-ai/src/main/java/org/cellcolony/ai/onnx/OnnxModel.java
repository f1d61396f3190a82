package org.cellcolony.ai.onnx;

import java.nio.file.Path;
import org.cellcolony.ai.learn.ActionSet;
import org.cellcolony.ai.learn.Model;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.OnnxFile;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/**
 * A network in the ONNX format. It needs ONNX Runtime on the class path. It is safe for several threads, and needs no
 * closing. docs/onnx.md says what the file must hold.
 */
public final class OnnxModel implements Model {
    private static final String DEPENDENCY = "com.microsoft.onnxruntime:onnxruntime:1.28.0";

    private final PolicySpec spec;

    /** The only link to ONNX Runtime, so that this class loads without it. */
    private final Session session;

    private OnnxModel(PolicySpec spec, Session session) {
        this.spec = spec;
        this.session = session;
    }

    /**
     * Reads and checks a file.
     *
     * @throws InvalidInputException if the file is not a model for a known observer, or ONNX Runtime is missing
     */
    public static OnnxModel load(Path file) {
        return load(file, Observers.basic());
    }

    /**
     * The same for a model whose observer has parts of your own.
     *
     * @since 0.2.0
     */
    public static OnnxModel load(Path file, Observer own) {
        return open(file.toString(), OnnxFile.read(file), own);
    }

    /** Like {@link #load(Path)}, from the bytes of a file. */
    public static OnnxModel of(byte[] bytes) {
        return open("the ONNX model", bytes, Observers.basic());
    }

    /** Problems start with the name. */
    static OnnxModel open(String name, byte[] bytes, Observer own) {
        if (bytes.length == 0) {
            throw new InvalidInputException(name + ": it is empty");
        }
        requireRuntime(name);
        PolicySpec spec = PolicySpec.of(OnnxProvider.NAME).withData(bytes);
        try {
            return new OnnxModel(spec, Sessions.of(bytes, own));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(name + ": " + e.getMessage(), e);
        } catch (LinkageError e) {
            Throwable reason = e.getCause() == null ? e : e.getCause();
            throw new InvalidInputException(
                    name + ": ONNX Runtime's native library cannot be loaded on this machine (" + reason + ")", e);
        }
    }

    private static void requireRuntime(String name) {
        try {
            Class.forName("ai.onnxruntime.OrtSession", false, OnnxModel.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new InvalidInputException(name + ": ONNX Runtime is missing; add the dependency " + DEPENDENCY, e);
        }
    }

    /** The ticks from one decision to the next, as the file states them. */
    public int interval() {
        return session.contract.interval();
    }

    /** The policy that plays this model at its own interval. A snapshot of its world carries the model. */
    public Policy asPolicy() {
        return asPolicy(interval()).named(spec);
    }

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public Observer observer() {
        return session.contract.observer();
    }

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public ActionSet actionSet() {
        return session.contract.actionSet();
    }

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public int stateSize() {
        return session.contract.stateSize();
    }

    /** A recurrent model scores each cell as a newborn here. */
    @Override
    public void score(int count, float[] observations, float[] scores) {
        score(count, observations, scores, new float[count * stateSize()]);
    }

    /**
     * {@inheritDoc}
     *
     * @since 0.2.0
     */
    @Override
    public void score(int count, float[] observations, float[] scores, float[] states) {
        session.score(count, observations, scores, states);
    }
}
