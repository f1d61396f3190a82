package org.cellcolony;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.cellcolony.internal.tick.PhaseTimes;
import org.cellcolony.internal.tick.PhaseTimes.Phase;

/**
 * Where a world's time has gone since {@link World#startProfile}, in the unit of that call's clock. It grows as the world
 * steps. Read it between ticks.
 *
 * @since 0.2.0
 */
public final class Profile {
    final PhaseTimes times;

    Profile(LongSupplier clock) {
        times = new PhaseTimes(clock);
    }

    /** The time of each phase, by its name and in the order of the tick. A later release may add phases. */
    public Map<String, Long> phases() {
        Map<String, Long> phases = new LinkedHashMap<>();
        for (Phase phase : Phase.values()) {
            phases.put(phase.name().toLowerCase(Locale.ROOT), times.sum(phase));
        }
        return Collections.unmodifiableMap(phases);
    }

    /** The time of all phases together. */
    public long total() {
        return Stream.of(Phase.values()).mapToLong(times::sum).sum();
    }

    /** The ticks that it covers. */
    public long ticks() {
        return times.ticks();
    }

    /** The cells of those ticks, summed. */
    public long cellSteps() {
        return times.cellSteps();
    }

    @Override
    public String toString() {
        return "Profile" + phases();
    }
}
