package org.cellcolony.ai.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.OnnxFile;

/** A checked model inside ONNX Runtime. Its native memory is freed once nothing refers to it. */
final class Session {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int TRIAL_ROWS = 64;

    private final OrtEnvironment environment;
    private final OrtSession session;
    private final List<String> inputs;
    final Contract contract;

    private Session(OrtEnvironment environment, OrtSession session, Observer own) throws OrtException {
        this.environment = environment;
        this.session = session;
        contract = Contract.of(session, own);
        inputs = List.copyOf(session.getInputNames());
    }

    static Session open(byte[] model, Observer own) {
        OnnxFile.refuseOutsideWeights(model);
        OrtEnvironment environment = OnnxEnvironment.get();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment.setTelemetry(false);
            // A world steps on one thread, and sums must not depend on the number of cores.
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            options.setDeterministicCompute(true);
            // It would keep a plan for every batch size that it meets.
            options.setMemoryPatternOptimization(false);
            // OnnxFile cannot read the runtime's other format.
            options.addConfigEntry("session.load_model_format", "ONNX");
            return adopt(environment, environment.createSession(model, options), own);
        } catch (OrtException e) {
            throw new InvalidInputException("ONNX Runtime cannot load it: " + e.getMessage(), e);
        }
    }

    private static Session adopt(OrtEnvironment environment, OrtSession raw, Observer own) throws OrtException {
        try {
            Session session = new Session(environment, raw, own);
            session.tryOut();
            CLEANER.register(session, () -> free(raw));
            return session;
        } catch (OrtException | RuntimeException e) {
            raw.close();
            throw e;
        }
    }

    private static void free(OrtSession raw) {
        try {
            raw.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Finds at once what the declared shapes hide: a graph that fails on a batch, or draws random numbers. */
    private void tryOut() {
        Random random = new Random(1);
        float[] observations = new float[TRIAL_ROWS * contract.features()];
        for (int i = 0; i < observations.length; i++) {
            observations[i] = random.nextFloat();
        }
        float[] first = new float[TRIAL_ROWS * contract.scores()];
        float[] second = new float[first.length];
        int states = TRIAL_ROWS * contract.stateSize();
        score(1, observations, first, new float[states]);
        score(TRIAL_ROWS, observations, first, new float[states]);
        score(TRIAL_ROWS, observations, second, new float[states]);
        if (!Arrays.equals(first, second)) {
            throw new InvalidInputException(
                    "it scores the same observations differently each time; export it without sampling or dropout");
        }
    }

    /** A model with a fixed batch size is called as often as it takes. */
    void score(int count, float[] observations, float[] scores, float[] states) {
        int rows = contract.fixedRows() == 0 ? count : contract.fixedRows();
        try {
            for (int first = 0; first < count; first += rows) {
                run(new Rows(first, Math.min(rows, count - first), rows), observations, scores, states);
            }
        } catch (OrtException e) {
            throw new InvalidInputException("the model failed on a batch of " + rows + ": " + e.getMessage(), e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** The cells of one call, which are followed by zeros up to the size of its batch. */
    private record Rows(int first, int count, int batch) {}

    private void run(Rows rows, float[] observations, float[] scores, float[] states) throws OrtException {
        int stateSize = contract.stateSize();
        try (OnnxTensor seen = tensorOf(observations, rows, contract.features());
                OnnxTensor kept = stateSize == 0 ? null : tensorOf(states, rows, stateSize);
                OrtSession.Result result = session.run(
                        kept == null
                                ? Map.of(inputs.get(0), seen)
                                : Map.of(inputs.get(0), seen, inputs.get(1), kept))) {
            copy((OnnxTensor) result.get(0), "scores", rows, contract.scores(), scores);
            if (kept != null) {
                copy((OnnxTensor) result.get(1), "states", rows, stateSize, states);
            }
        }
    }

    private OnnxTensor tensorOf(float[] values, Rows rows, int width) throws OrtException {
        FloatBuffer batch =
                FloatBuffer.allocate(rows.batch() * width).put(0, values, rows.first() * width, rows.count() * width);
        return OnnxTensor.createTensor(environment, batch, new long[] {rows.batch(), width});
    }

    private static void copy(OnnxTensor output, String what, Rows rows, int width, float[] values) {
        long[] shape = output.getInfo().getShape();
        long[] expected = {rows.batch(), width};
        if (!Arrays.equals(shape, expected)) {
            throw new InvalidInputException("the model gave " + what + " of shape " + Arrays.toString(shape) + ", not "
                    + Arrays.toString(expected));
        }
        output.getFloatBuffer().get(values, rows.first() * width, rows.count() * width);
    }
}
