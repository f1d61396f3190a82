package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The versions of something that seldom changes, each with the tick at which it began. When they outgrow a limit, time is
 * cut into windows of 2, 4, 8 and so on ticks, and each window keeps only its last version. So a lone change keeps its tick,
 * and the first and the last version always stay.
 */
final class Changes<T> {
    private record Entry<T>(long tick, T version) {}

    private final Supplier<?> watched;
    private final Supplier<T> sampler;
    private final ToIntFunction<T> bytesOf;
    private final long mostBytes;
    private final List<Entry<T>> entries = new ArrayList<>();
    private long windowTicks = 1;
    private long bytes;
    private @Nullable Object lastSeen;
    private long lastChangeTick;
    private boolean isSampleOwed;

    /** The watched value is compared in each tick. The sampler, which may be slow, runs only after a change. */
    Changes(Supplier<?> watched, Supplier<T> sampler, ToIntFunction<T> bytesOf, long mostBytes) {
        this.watched = watched;
        this.sampler = sampler;
        this.bytesOf = bytesOf;
        this.mostBytes = mostBytes;
    }

    /** Call in each tick. */
    void record(long tick) {
        watch(tick);
        if (entries.isEmpty() || windowOf(tick) != windowOf(tick + 1)) {
            sampleIfOwed();
        }
    }

    /** Ends with the version of this tick, though its window may not be over. */
    void finish(long tick) {
        watch(tick);
        sampleIfOwed();
    }

    /** 1 while no version has been dropped. */
    long windowTicks() {
        return windowTicks;
    }

    long bytes() {
        return bytes;
    }

    List<Long> ticks() {
        return entries.stream().map(Entry::tick).toList();
    }

    List<T> versions() {
        return entries.stream().map(Entry::version).toList();
    }

    private void watch(long tick) {
        Object seen = watched.get();
        if (!seen.equals(lastSeen)) {
            lastChangeTick = tick;
            isSampleOwed = true;
        }
        lastSeen = seen;
    }

    private void sampleIfOwed() {
        if (!isSampleOwed) {
            return;
        }
        isSampleOwed = false;
        add(new Entry<>(lastChangeTick, sampler.get()));
        while (entries.size() > Timeline.MOST_SAMPLES || (bytes > mostBytes && entries.size() > 2)) {
            doubleWindows();
        }
    }

    /** The first tick is a window by itself. */
    private long windowOf(long tick) {
        return Math.floorDiv(tick - entries.get(0).tick() - 1, windowTicks);
    }

    private void add(Entry<T> entry) {
        int last = entries.size() - 1;
        if (last >= 0 && windowOf(entries.get(last).tick()) == windowOf(entry.tick())) {
            bytes -= bytesOf.applyAsInt(entries.remove(last).version());
        }
        entries.add(entry);
        bytes += bytesOf.applyAsInt(entry.version());
    }

    private void doubleWindows() {
        List<Entry<T>> before = List.copyOf(entries);
        windowTicks *= 2;
        entries.clear();
        bytes = 0;
        before.forEach(this::add);
    }
}
