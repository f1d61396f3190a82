package org.cellcolony.sweep.internal;

import java.util.ServiceLoader;
import java.util.function.Function;
import org.cellcolony.ai.internal.batch.RunQueue;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;

/** Runs a batch on other machines. sim-spark provides one through {@link ServiceLoader}. */
public interface Cluster {
    static Cluster installed() {
        return ServiceLoader.load(Cluster.class, Cluster.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "Spark is not on the class path; use ./colony, or spark-submit with colony-spark.jar"));
    }

    /** The refusal of a batch that holds an object of a program's. */
    static InvalidInputException cannotSend(String object) {
        return new InvalidInputException("Spark cannot be sent an object, as the " + Words.visible(object)
                + " is; name a .java file or a jar in its place, or run on threads");
    }

    /** As the other {@code run}, for a sweep. */
    void run(String master, Job job, Backlog backlog);

    /**
     * Returns once every run of the queue is recorded, or the queue is stopped.
     *
     * @param batch from {@code PackedBatch}
     * @param reader makes a result from its bytes
     */
    <R> void run(String master, byte[] batch, Function<byte[], R> reader, RunQueue<R> queue);
}
