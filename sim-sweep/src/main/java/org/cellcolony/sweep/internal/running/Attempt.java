package org.cellcolony.sweep.internal.running;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.Keep;
import org.cellcolony.sweep.internal.plan.Plan;

/** One run, from its world to its row. */
final class Attempt {
    /** So that 0.3 s counts as three intervals of 0.1 s. */
    private static final double ROUNDING = 1e-9;

    private final long run;
    private final OptionalDouble everySeconds;
    private final List<Keep> keep;
    private final BooleanSupplier isCancelled;
    private volatile long tick;
    private volatile boolean isAbandoned;

    Attempt(long run, Plan plan, BooleanSupplier isCancelled) {
        this.run = run;
        everySeconds = plan.everySeconds();
        keep = plan.keep();
        this.isCancelled = isCancelled;
    }

    Row play(LongFunction<World> worlds) {
        try (World world = worlds.apply(run)) {
            return playToEnd(world);
        } catch (InvalidInputException invalid) {
            return Row.unfinished(run, Row.Status.INVALID, 0, String.join("; ", Job.problemsOf(invalid)));
        } catch (SimulationException failure) {
            return Row.unfinished(run, Row.Status.FAILED, failure.tick(), Causes.repeatableMessage(failure));
        }
    }

    /** For another thread than the one that plays. */
    Row abandon(Duration timeout) {
        isAbandoned = true;
        String seconds = Words.of((double) timeout.toNanos() / 1e9);
        return Row.unfinished(run, Row.Status.TIMEOUT, tick, "not finished after " + seconds + " s on the wall clock");
    }

    private Row playToEnd(World world) {
        Measures measures = Measures.of(world.scenario());
        List<Row.Moment> series = new ArrayList<>();
        KeptFiles files = new KeptFiles(world, keep);
        files.record();
        long recordedInterval = -1;
        while (world.stopReason().isEmpty()) {
            if (isAbandoned || isCancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            long interval =
                    everySeconds.isEmpty() ? -1 : (long) (world.seconds() / everySeconds.getAsDouble() + ROUNDING);
            if (interval > recordedInterval) {
                recordedInterval = interval;
                series.add(momentOf(world, measures));
            }
            tick = world.tick() + 1;
            world.step();
            files.record();
        }
        Row.Moment last = momentOf(world, measures);
        if (everySeconds.isPresent()) {
            series.add(last);
        }
        String winner = world.winner().map(Colony::name).orElse("");
        List<String> allies = world.winners().stream()
                .map(Colony::name)
                .filter(name -> !name.equals(winner))
                .toList();
        Row.End end = new Row.End(
                world.hash(),
                Words.of(world.stopReason().orElseThrow()),
                winner,
                allies,
                world.colonies().stream()
                        .filter(Colony::isNeutral)
                        .map(Colony::name)
                        .toList(),
                world.ending().orElse(""),
                last);
        return new Row(run, World.rulesVersion(), Row.Status.OK, "", world.tick(), end, series, files.finish());
    }

    private static Row.Moment momentOf(World world, Measures measures) {
        Map<String, Map<String, Double>> colonies = new LinkedHashMap<>();
        for (Colony colony : world.colonies()) {
            Map<String, Double> values = withoutNaN(measures.valuesOf(colony));
            values.putAll(withoutNaN(measures.meansOf(colony)));
            colonies.put(colony.name(), values);
        }
        return new Row.Moment(world.tick(), world.seconds(), measures.valuesOf(world), colonies);
    }

    private static Map<String, Double> withoutNaN(Map<String, Double> measured) {
        Map<String, Double> values = new LinkedHashMap<>(measured);
        values.values().removeIf(value -> value.isNaN());
        return values;
    }
}
