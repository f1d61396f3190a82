package org.cellcolony.sweep.internal.running;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.ai.internal.batch.Batch;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.JobFiles;

/** Does the runs of one job. Safe for any number of threads. Making one compiles the job's policies. */
public final class Runner implements Batch<Row> {
    private final Job job;
    private final Map<String, Function<PolicySpec, Policy>> makers = new HashMap<>();
    private final WorkerPool timed = new WorkerPool(1);
    private volatile boolean isClosed;

    /** The caller has made sure that the job's code may run. */
    public Runner(Job job) {
        this.job = job.runningCode();
        PolicyLoader loader = PolicyLoader.allowingCode();
        for (String name : JobFiles.policies(job.plan(), job.scenario())) {
            if (job.files().containsKey(name)) {
                makers.put(
                        name,
                        loader.maker(PolicySpec.of(name)
                                .withData(requireNonNull(job.files().get(name)))));
            }
        }
    }

    /** The world of a run at tick 0, with policy objects of its own. */
    public World world(long run) {
        Scenario scenario = job.scenarioOf(run);
        WorldBuilder builder = World.builder(scenario);
        scenario.policies().forEach((colony, spec) -> {
            Function<PolicySpec, Policy> maker = makers.get(spec.name());
            if (maker != null) {
                builder.policy(colony, maker.apply(spec));
            }
        });
        return builder.build();
    }

    /**
     * A run that fails gives a row too.
     *
     * @throws CancellationException if the runner is closed meanwhile
     */
    @Override
    public Row run(long run) {
        Attempt attempt = new Attempt(run, job.plan(), () -> isClosed);
        if (job.runTimeout().isEmpty()) {
            return attempt.play(this::world);
        }
        Duration timeout = job.runTimeout().get();
        return timed.callWithin(timeout, () -> attempt.play(this::world), () -> attempt.abandon(timeout));
    }

    /** Ends the runs in flight at their next tick. Timed ones are interrupted too, or they would last to their timeout. */
    @Override
    public void close() {
        isClosed = true;
        timed.interrupt();
    }
}
