package org.cellcolony.spark;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.cellcolony.ai.internal.batch.Batch;
import scala.Function1;
import scala.collection.Iterator;

/** What an executor does with a partition, whose only element is the numbers of its runs. */
final class Task implements Function1<Iterator<long[]>, TaskResult>, Serializable {
    private static final long serialVersionUID = 1;

    private final Broadcast<SharedJob> job;

    Task(Broadcast<SharedJob> job) {
        this.job = job;
    }

    @Override
    public TaskResult apply(Iterator<long[]> partition) {
        Batch<?> runner = job.value().runner();
        return TaskResult.run(partition.next(), run -> runner.run(run).toBytes(), System::nanoTime);
    }
}
