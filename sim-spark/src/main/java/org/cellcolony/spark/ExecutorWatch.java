package org.cellcolony.spark;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;

/** Tells the user of executors that are lost or never come. Spark would wait for ever, in silence. */
final class ExecutorWatch extends SparkListener {
    private static final int PATIENCE_SECONDS = 10;

    private final JavaSparkContext spark;
    private final Consumer<String> notices;
    private long lastSeenNanos = System.nanoTime();
    private boolean hasTold;

    ExecutorWatch(JavaSparkContext spark, Consumer<String> notices) {
        this.spark = spark;
        this.notices = notices;
        spark.sc().addSparkListener(this);
    }

    /** Gives one notice for each spell with no executor. */
    void look() {
        if (spark.isLocal() || spark.sc().getExecutorIds().nonEmpty()) {
            lastSeenNanos = System.nanoTime();
            hasTold = false;
        } else if (!hasTold && System.nanoTime() - lastSeenNanos > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
            hasTold = true;
            notices.accept("colony: " + spark.master() + " has given no executor for " + PATIENCE_SECONDS
                    + " s; still waiting. Check that it has workers with free cores and memory,"
                    + " and that they can reach this machine as "
                    + spark.getConf().get("spark.driver.host") + ".");
        }
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved event) {
        if (!spark.sc().isStopped()) {
            notices.accept("colony: executor " + event.executorId() + " is gone ("
                    + event.reason().lines().findFirst().orElse("") + "); its unfinished runs go to another");
        }
    }
}
