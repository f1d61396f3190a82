package org.cellcolony.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.JavaFutureActionWrapper;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.cellcolony.ai.internal.batch.RunQueue;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Keeps the executors busy, and records each task's rows as it ends. Tasks go out in waves, each a Spark job. Waves
 * overlap, so a slow run holds up only its own core. Spark itself repeats the tasks of an executor that is lost.
 */
final class Dispatcher<R> {
    private static final int POLL_MILLIS = 100;

    private final JavaSparkContext spark;
    private final RunQueue<R> queue;
    private final Function<byte[], R> reader;
    private final ExecutorWatch watch;
    private final Portions portions;
    private final Task task;

    /** Filled by Spark's scheduler, which must never wait for our disk. */
    private final BlockingQueue<TaskResult> arrived = new LinkedBlockingQueue<>();

    private final List<Future<Boolean>> waves = new ArrayList<>();

    /** Tasks whose rows are not yet recorded: at most three for each core. */
    private int open;

    Dispatcher(
            JavaSparkContext spark, SharedJob job, Function<byte[], R> reader, RunQueue<R> queue, ExecutorWatch watch) {
        this.reader = reader;
        this.spark = spark;
        this.queue = queue;
        this.watch = watch;
        portions = new Portions(queue);
        task = new Task(spark.broadcast(job));
    }

    void run() {
        try {
            while (!queue.isStopped() && topUp()) {
                TaskResult result = arrived.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (result != null) {
                    record(result);
                }
                checkWaves();
                watch.look();
            }
        } catch (ExecutionException e) {
            recordArrived();
            failUnlessStopped(e);
        } catch (IllegalStateException e) {
            if (!spark.sc().isStopped()) {
                throw e;
            }
            recordArrived();
            failUnlessStopped(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(e);
        }
        recordArrived();
    }

    /** Returns whether any task is open. */
    private boolean topUp() {
        int cores = slots();
        if (open <= 2 * cores) {
            List<long[]> wave = portions.take(cores, cores);
            if (!wave.isEmpty()) {
                submit(wave);
                open += wave.size();
            }
        }
        return open > 0;
    }

    /** The tasks that can run at once. At least one, since Spark may ask for executors only when a task waits. */
    private int slots() {
        SparkContext context = spark.sc();
        return Math.max(
                1,
                context.maxNumConcurrentTasks(context.resourceProfileManager().defaultResourceProfile()));
    }

    private void submit(List<long[]> wave) {
        List<Object> partitions =
                IntStream.range(0, wave.size()).<Object>mapToObj(index -> index).toList();
        waves.add(new JavaFutureActionWrapper<>(
                spark.sc()
                        .submitJob(
                                spark.parallelize(wave, wave.size()).rdd(),
                                task,
                                CollectionConverters.asScala(partitions).toList(),
                                (partition, result) -> {
                                    arrived.add(result);
                                    return BoxedUnit.UNIT;
                                },
                                () -> true),
                done -> done));
    }

    private void record(TaskResult result) {
        result.rows().forEach(row -> queue.record(reader.apply(row)));
        portions.finished(result);
        open--;
    }

    private void recordArrived() {
        for (TaskResult result = arrived.poll(); result != null; result = arrived.poll()) {
            record(result);
        }
    }

    private void checkWaves() throws InterruptedException, ExecutionException {
        for (Iterator<Future<Boolean>> each = waves.iterator(); each.hasNext(); ) {
            Future<Boolean> wave = each.next();
            if (wave.isDone()) {
                wave.get();
                each.remove();
            }
        }
    }

    /** Ctrl-C also stops Spark, which then fails every job. That is no error. */
    private void failUnlessStopped(Exception cause) {
        if (!queue.isStopped()) {
            throw failure(cause);
        }
    }

    private static UncheckedIOException failure(Exception cause) {
        return new UncheckedIOException("Spark gave up: " + Reasons.of(cause), new IOException(cause));
    }
}
