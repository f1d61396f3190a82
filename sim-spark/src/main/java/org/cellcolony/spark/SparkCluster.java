package org.cellcolony.spark;

import java.util.function.Function;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.cellcolony.ai.internal.batch.RunQueue;
import org.cellcolony.sweep.internal.Backlog;
import org.cellcolony.sweep.internal.Cluster;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.running.PackedBatch;

/** Runs one sweep or tournament as one Spark application. Either finds this class through {@link java.util.ServiceLoader}. */
public final class SparkCluster implements Cluster {
    @Override
    public void run(String url, Job job, Backlog backlog) {
        run(url, PackedBatch.of(job), Row::fromBytes, backlog);
    }

    /**
     * Runs a sweep or a tournament.
     *
     * @since 0.2.0
     */
    @Override
    public <R> void run(String url, byte[] job, Function<byte[], R> reader, RunQueue<R> queue) {
        DeployMode.check(System.getProperties());
        Master master = new Master(url);
        master.check();
        try (SharedJob shared = new SharedJob(job);
                JavaSparkContext spark = start(master)) {
            if (!spark.isLocal()) {
                ApplicationJar.ship(spark);
            }
            new Dispatcher<>(spark, shared, reader, queue, new ExecutorWatch(spark, System.err::println)).run();
        }
    }

    private static JavaSparkContext start(Master master) {
        try {
            return new JavaSparkContext(settings(master));
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw master.unusable(e);
        }
    }

    /** Starts from the {@code spark.*} system properties, which is also how spark-submit hands its settings over. */
    private static SparkConf settings(Master master) {
        SparkConf settings = new SparkConf()
                .setMaster(master.url())
                .set("spark.serializer", JavaSerializer.class.getName())
                // This limit adds up a wave's results, although each is written and dropped as it arrives.
                .set("spark.driver.maxResultSize", "0")
                .setIfMissing("spark.app.name", "colony sweep")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // The driver keeps this history even with no UI.
                .setIfMissing("spark.ui.retainedJobs", "100")
                .setIfMissing("spark.ui.retainedStages", "100")
                .setIfMissing("spark.ui.retainedTasks", "1000");
        return master.isLocal() ? settings.setIfMissing("spark.driver.host", "127.0.0.1") : settings;
    }
}
