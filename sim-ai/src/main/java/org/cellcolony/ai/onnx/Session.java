package org.cellcolony.ai.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.ai.learn.Observation;
import org.cellcolony.error.InvalidInputException;

/** A checked model inside ONNX Runtime. Its native memory is freed once nothing refers to it. */
final class Session {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int TRIAL_ROWS = 64;

    private final OrtEnvironment environment;
    private final OrtSession session;
    private final String input;
    private final int interval;

    private Session(OrtEnvironment environment, OrtSession session) throws OrtException {
        this.environment = environment;
        this.session = session;
        interval = Contract.check(session);
        input = session.getInputNames().iterator().next();
    }

    static Session open(byte[] model) {
        ExternalData.refuse(model);
        // Problems arrive as exceptions; the log would repeat them on standard error.
        OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
        UnpackedLibraries.remove();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment.setTelemetry(false);
            // A world steps on one thread, and sums must not depend on the number of cores.
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            options.setDeterministicCompute(true);
            // It would keep a plan for every batch size that it meets.
            options.setMemoryPatternOptimization(false);
            // ExternalData cannot read the runtime's other format.
            options.addConfigEntry("session.load_model_format", "ONNX");
            return adopt(environment, environment.createSession(model, options));
        } catch (OrtException e) {
            throw new InvalidInputException("ONNX Runtime cannot load it: " + e.getMessage(), e);
        }
    }

    private static Session adopt(OrtEnvironment environment, OrtSession raw) throws OrtException {
        try {
            Session session = new Session(environment, raw);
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
        float[] observations = new float[TRIAL_ROWS * Observation.SIZE];
        for (int i = 0; i < observations.length; i++) {
            observations[i] = random.nextFloat();
        }
        float[] first = new float[TRIAL_ROWS * Action.COUNT];
        float[] second = new float[first.length];
        score(1, observations, first);
        score(TRIAL_ROWS, observations, first);
        score(TRIAL_ROWS, observations, second);
        if (!Arrays.equals(first, second)) {
            throw new InvalidInputException(
                    "it scores the same observations differently each time; export it without sampling or dropout");
        }
    }

    int interval() {
        return interval;
    }

    void score(int count, float[] observations, float[] scores) {
        if (count == 0) {
            return;
        }
        FloatBuffer rows = FloatBuffer.wrap(observations, 0, count * Observation.SIZE);
        try (OnnxTensor batch = OnnxTensor.createTensor(environment, rows, new long[] {count, Observation.SIZE});
                OrtSession.Result result = session.run(Map.of(input, batch))) {
            OnnxTensor output = (OnnxTensor) result.get(0);
            long[] shape = output.getInfo().getShape();
            long[] expected = {count, Action.COUNT};
            if (!Arrays.equals(shape, expected)) {
                throw new InvalidInputException("the model gave scores of shape " + Arrays.toString(shape) + ", not "
                        + Arrays.toString(expected));
            }
            output.getFloatBuffer().get(scores, 0, count * Action.COUNT);
        } catch (OrtException e) {
            throw new InvalidInputException("the model failed on a batch of " + count + ": " + e.getMessage(), e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
