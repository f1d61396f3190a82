package org.cellcolony.ai.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.cellcolony.Profile;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.ai.internal.PolicyFields;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.ImpossibleReason;

/** Plays a policy on one scene four times: plainly, again, on several threads, and from a snapshot. */
final class SceneCheck {
    private static final int THREADS = 3;
    private static final int HASH_EVERY_TICKS = 20;

    /** Longer than a process may take to start. */
    private static final int STUCK_SECONDS = 20;

    final String name;
    final List<String> problems = new ArrayList<>();
    final LongSummaryStatistics steps = new LongSummaryStatistics();
    Map<ImpossibleReason, Long> impossible = Map.of();
    long cellSteps;

    /** In the phase in which all colonies decide; 0 unless the scene was played to its end. */
    long nanos;

    private final Scenario scenario;
    private final String colony;
    private final CheckedPolicy subject;
    private volatile long ticksDone;

    /** Of the game under way. The last alone would not do, since a colony that has died out leaves few traces. */
    private final List<String> hashes = new ArrayList<>();

    SceneCheck(String name, Scenario scenario, CheckedPolicy subject) {
        this.name = name;
        this.scenario = scenario;
        this.subject = subject;
        colony = scenario.contenders().get(0);
    }

    /** Returns false if the policy never returned. Its thread is then abandoned. */
    boolean run() {
        FutureTask<Boolean> games = new FutureTask<>(this::playAll, true);
        Thread player = new Thread(games, "colony-check");
        player.setDaemon(true);
        player.start();
        for (long before = -1; ticksDone != before; ) {
            before = ticksDone;
            if (await(games)) {
                return true;
            }
        }
        problems.add(
                "it did not return within " + STUCK_SECONDS + " s" + Causes.placeInUserCode(player.getStackTrace()));
        player.interrupt();
        return false;
    }

    private static boolean await(Future<Boolean> games) {
        try {
            return games.get(STUCK_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException stillPlaying) {
            return false;
        } catch (ExecutionException e) {
            throw WorkerPool.unchecked(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void playAll() {
        String how = "";
        try {
            long ticks = playWatched();
            List<String> first = takeHashes();
            playTimed();
            if (!takeHashes().equals(first)) {
                problems.add(
                        "two runs of one seed differ; take chance only from cell.random(), and keep nothing in fields");
                return;
            }
            how = "on " + THREADS + " threads, ";
            play(start(subject.fresh(), THREADS), Long.MAX_VALUE);
            if (!takeHashes().equals(first)) {
                problems.add("the result depends on the number of threads");
            }
            how = "after a restore, ";
            playRestored(ticks / 2);
            if (!takeHashes().equals(first)) {
                problems.add(
                        "the result differs after a restore from a snapshot, which holds the cells' memory but not the policy's own");
            }
        } catch (SimulationException failure) {
            Causes.rethrowShortage(failure);
            if (!failure.colony().equals(Optional.of(colony))) {
                throw failure;
            }
            Throwable cause = requireNonNull(failure.getCause());
            String place = Causes.placeInUserCode(cause.getStackTrace());
            problems.add(how + (cause instanceof PolicyFault ? cause : "it threw " + cause + place) + " at tick "
                    + failure.tick());
        }
    }

    private List<String> takeHashes() {
        List<String> taken = List.copyOf(hashes);
        hashes.clear();
        return taken;
    }

    /** Returns the ticks that it took. */
    private long playWatched() {
        Policy policy = subject.maker().apply(steps);
        Map<String, Long> before = PolicyFields.digestsOf(policy);
        Set<String> changed = new TreeSet<>();
        try (World world = start(policy, 1)) {
            while (world.stopReason().isEmpty()) {
                step(world);
                // At ticks 1, 2, 4 and so on, since a field may return to its first value, and large ones are slow to
                // read.
                if (Long.bitCount(world.tick()) == 1 || world.stopReason().isPresent()) {
                    Map<String, Long> now = PolicyFields.digestsOf(policy);
                    now.keySet().stream()
                            .filter(field -> !Objects.equals(before.get(field), now.get(field)))
                            .forEach(changed::add);
                }
                impossible = world.impossibleReasons(colony);
            }
            cellSteps = world.cellSteps();
            return world.tick();
        } finally {
            changed.forEach(field -> problems.add(
                    "it keeps state in a field: " + field + " changes; use the cell's memory or the colony's board"));
        }
    }

    /** The first game has warmed the code up. */
    private void playTimed() {
        World world = start(subject.fresh(), 1);
        Profile profile = world.startProfile(System::nanoTime);
        play(world, Long.MAX_VALUE);
        nanos = profile.phases().getOrDefault("minds", 0L);
    }

    private void playRestored(long tick) {
        Snapshot half = play(start(subject.fresh(), 1), tick).snapshot();
        play(half.restore(Map.of(colony, subject.fresh())), Long.MAX_VALUE);
    }

    private World start(Policy policy, int threads) {
        return World.builder(scenario).policy(colony, policy).threads(threads).build();
    }

    /** Returns the world, closed. */
    private World play(World world, long lastTick) {
        try (world) {
            while (world.stopReason().isEmpty() && world.tick() < lastTick) {
                step(world);
            }
            return world;
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes it.
    private void step(World world) {
        world.step();
        ticksDone++;
        if (world.tick() % HASH_EVERY_TICKS == 0 || world.stopReason().isPresent()) {
            hashes.add(world.hash());
        }
    }
}
