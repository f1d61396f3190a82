package org.cellcolony.ai.internal.guard;

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.cellcolony.ai.internal.MemoryLoader;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.ai.internal.PolicyFields;
import org.cellcolony.internal.document.Causes;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.BatchPolicy;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.jspecify.annotations.Nullable;

/** One copy of a guarded policy. Each call into its code goes through here, and fails with a {@link PolicyFault}. */
public final class GuardedCopy {
    private static final int BYTES_PER_STEP = 4;

    /** Static fields, a constructor and a provider's work get this many budgets. */
    private static final int SET_UP_BUDGETS = 100;

    /** What fields may hold, unless one decision may allocate more. */
    private static final long KEPT_BYTES = 32_000_000;

    private final long budget;
    private final long mostKept;
    private final List<String> sites;
    private final @Nullable PrintStream output;
    private final @Nullable LongConsumer onDecision;

    /** The most elements that large collections have had room for, which they keep once emptied. Each measuring drops the unused. */
    private final Map<Object, Integer> rooms = Collections.synchronizedMap(new IdentityHashMap<>());

    /** What may be allocated before the fields are measured again. A race between threads only puts that off. */
    private long bytesUntilMeasured;

    /** The listener gets the steps of each call. With no output, what the policy prints goes to standard error. */
    public GuardedCopy(
            GuardedClasses classes, long budget, @Nullable PrintStream output, @Nullable LongConsumer onDecision) {
        this.budget = budget;
        this.output = output;
        this.onDecision = onDecision;
        sites = classes.sites();
        mostKept = Math.max(KEPT_BYTES, BYTES_PER_STEP * budget);
        bytesUntilMeasured = mostKept / 4;
    }

    /** Returns a policy or a provider. All classes are initialised now, so that no cell's decision pays for one. */
    public Object instantiate(MemoryLoader loader, Constructor<?> constructor) {
        return setUp(() -> {
            for (Class<?> type : loader.classesInUse()) {
                Class.forName(type.getName(), true, loader);
            }
            Object instance = constructor.newInstance();
            return instance instanceof PolicyProvider provider
                    ? new GuardedProvider(provider, this)
                    : guard((Policy) instance);
        });
    }

    /** Only within {@link #setUp}. */
    Policy guard(Policy policy) {
        return policy instanceof BatchPolicy batch ? new GuardedBatch(batch, this) : new GuardedPolicy(policy, this);
    }

    <T> T setUp(Callable<T> work) {
        Meter meter = start(SET_UP_BUDGETS);
        try {
            return work.call();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw faultOf(Objects.requireNonNullElse(e.getCause(), e), meter, SET_UP_BUDGETS);
        } catch (Throwable e) {
            throw faultOf(e, meter, SET_UP_BUDGETS);
        }
    }

    /** Runs a policy's work for this many cells. */
    void run(Object policy, int decisions, Runnable work) {
        Meter meter = start(decisions);
        try {
            work.run();
        } catch (Throwable e) {
            throw faultOf(e, meter, decisions);
        }
        finish(policy, meter, decisions);
    }

    PrintStream output() {
        return Objects.requireNonNullElse(output, System.err);
    }

    void noteRoom(Object collection, int elements) {
        rooms.merge(collection, elements, Math::max);
    }

    Meter start(int decisions) {
        Meter meter = Meter.ofThread();
        meter.start(decisions * budget, bytesFor(decisions), this);
        return meter;
    }

    long bytesFor(int decisions) {
        return Math.min(mostKept, decisions * budget * BYTES_PER_STEP);
    }

    void finish(Object policy, Meter meter, int decisions) {
        if (onDecision != null) {
            onDecision.accept((decisions * budget - meter.stepsLeft) / decisions);
        }
        long allocated = bytesFor(decisions) - meter.bytesLeft;
        if (allocated > 0 && (bytesUntilMeasured -= allocated) < 0) {
            measureFields(policy);
        }
    }

    /** A budget for each decision would not stop a policy that keeps a little from every one. */
    private void measureFields(Object policy) {
        Map<String, @Nullable Object> fields = setUp(() -> PolicyFields.of(policy));
        IdentityHashMap<Object, Integer> inUse = new IdentityHashMap<>();
        ToIntFunction<Object> roomOf = object -> {
            Optional.ofNullable(rooms.get(object)).ifPresent(room -> inUse.put(object, room));
            return inUse.getOrDefault(object, 0);
        };
        long kept = setUp(() -> PolicyFields.bytesOf(fields.values(), roomOf, mostKept));
        rooms.clear();
        rooms.putAll(inUse);
        bytesUntilMeasured = Math.max(mostKept / 4, kept);
        if (kept > mostKept) {
            String largest = setUp(() -> Collections.max(
                    fields.keySet(),
                    Comparator.comparingLong(name ->
                            PolicyFields.bytesOf(Collections.singletonList(fields.get(name)), roomOf, mostKept))));
            throw new PolicyFault("allocated and kept over " + Words.grouped(mostKept)
                    + " bytes of memory in its fields (" + largest + ")");
        }
    }

    PolicyFault faultOf(Throwable thrown, Meter meter, int decisions) {
        if (thrown instanceof OutOfMemoryError shortage) {
            throw shortage;
        }
        String place = meter.site == Meter.NO_SITE ? "" : " (" + sites.get(meter.site) + ")";
        if (thrown instanceof StackOverflowError) {
            return new PolicyFault("recursed until the stack was full");
        }
        if (meter.overrun != null) {
            return new PolicyFault(describe(meter.overrun, decisions) + place);
        }
        try {
            // An exception's methods may be the policy's code too, so they run under the meter, and such an exception
            // stays here.
            String steady = meter.hasCaughtUnsteady ? thrown.getClass().getName() : null;
            start(1);
            boolean isOwn = thrown.getClass().getClassLoader() instanceof MemoryLoader;
            return new PolicyFault(
                    "threw " + Objects.requireNonNullElseGet(steady, () -> Causes.repeatableText(thrown)) + place,
                    "threw " + thrown + place,
                    isOwn ? null : thrown);
        } catch (RuntimeException | Meter.Overrun | AssertionError again) {
            return new PolicyFault("threw " + thrown.getClass().getName() + place);
        }
    }

    private String describe(Meter.Limit limit, int decisions) {
        return switch (limit) {
            case STEPS -> "ran past its budget of " + Words.grouped(decisions * budget) + " steps";
            case BYTES -> "allocated past its budget of " + Words.grouped(bytesFor(decisions)) + " bytes of memory";
            case DEPTH -> "recursed past a depth of " + Meter.DEEPEST + " calls";
        };
    }
}
