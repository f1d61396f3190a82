package org.cellcolony.sweep.internal;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.cli.internal.PolicyCode;
import org.cellcolony.internal.scenario.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** Does the runs of one job. Safe for any number of threads. Making one compiles the job's policies. */
public final class Runner implements AutoCloseable {
    private final Job job;
    private final Map<String, Function<PolicySpec, Policy>> makers = new HashMap<>();
    private final ExecutorService timedThreads = Executors.newCachedThreadPool(Threads::daemon);
    private volatile boolean isClosed;

    public Runner(Job job) {
        this.job = job;
        PolicyCatalog catalog = PolicyCatalog.load();
        job.files().forEach((name, bytes) -> {
            PolicySpec file = PolicySpec.of(name).withData(bytes);
            if (PolicyCatalog.namesCode(name)) {
                makers.put(name, PolicyCode.load(file));
            } else if (catalog.namesData(name)) {
                Policy trained = catalog.create(file);
                makers.put(name, spec -> spec.parameters().isEmpty() ? trained : catalog.create(spec.withData(bytes)));
            }
        });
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
    public Row run(long run) {
        Attempt attempt = new Attempt(run, job.plan().everySeconds(), () -> isClosed);
        if (job.runTimeout().isEmpty()) {
            return attempt.play(this::world);
        }
        Duration timeout = job.runTimeout().get();
        Future<Row> row = timedThreads.submit(() -> attempt.play(this::world));
        try {
            return row.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return attempt.abandon(timeout);
        } catch (ExecutionException e) {
            throw Threads.rethrown(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            row.cancel(true);
        }
    }

    /** Ends the runs in flight at their next tick. */
    @Override
    public void close() {
        isClosed = true;
        timedThreads.shutdownNow();
    }
}
