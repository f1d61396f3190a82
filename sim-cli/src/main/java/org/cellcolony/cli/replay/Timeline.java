package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Samples at evenly spaced ticks, with the first and the last. The spacing doubles whenever they outgrow a limit. */
final class Timeline<T> {
    /** Enough for each tick of a run of the default length. */
    static final int MOST_SAMPLES = 4096;

    private record Entry<T>(long tick, T sample) {}

    private final Supplier<T> sampler;
    private final ToIntFunction<T> bytesOf;
    private final List<Entry<T>> entries = new ArrayList<>();
    private long spacingTicks = 1;
    private long bytes;

    Timeline(Supplier<T> sampler, ToIntFunction<T> bytesOf) {
        this.sampler = sampler;
        this.bytesOf = bytesOf;
    }

    /** Takes a sample if this tick is due for one. */
    void record(long tick, long mostBytes) {
        if (entries.isEmpty() || isDue(tick)) {
            add(tick);
        }
        while (exceeds(mostBytes)) {
            doubleSpacing();
        }
    }

    /** Ends with a sample of this tick, due or not. */
    void finish(long tick, long mostBytes) {
        while (true) {
            if (entries.isEmpty() || entries.get(entries.size() - 1).tick() != tick) {
                add(tick);
            }
            if (!exceeds(mostBytes)) {
                return;
            }
            doubleSpacing();
        }
    }

    long spacingTicks() {
        return spacingTicks;
    }

    List<Long> ticks() {
        return entries.stream().map(Entry::tick).toList();
    }

    List<T> samples() {
        return entries.stream().map(Entry::sample).toList();
    }

    private boolean isDue(long tick) {
        return (tick - entries.get(0).tick()) % spacingTicks == 0;
    }

    private boolean exceeds(long mostBytes) {
        return entries.size() > MOST_SAMPLES || (bytes > mostBytes && entries.size() > 2);
    }

    private void add(long tick) {
        T sample = sampler.get();
        entries.add(new Entry<>(tick, sample));
        bytes += bytesOf.applyAsInt(sample);
    }

    private void doubleSpacing() {
        spacingTicks *= 2;
        List<Entry<T>> kept =
                entries.stream().filter(entry -> isDue(entry.tick())).toList();
        entries.clear();
        entries.addAll(kept);
        bytes = kept.stream()
                .mapToLong(entry -> bytesOf.applyAsInt(entry.sample()))
                .sum();
    }
}
