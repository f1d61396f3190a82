package org.cellcolony.internal.util;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.IntUnaryOperator;

/**
 * Calls that the JIT does not inline, at a price of a few nanoseconds. They are for large work with many callers, such as a search.
 * HotSpot would compile a copy of it into each, every policy included. That takes it seconds, in which the rest of the tick waits to
 * be compiled, and it may use up a caller's budget before the small calls that matter.
 */
public final class Uninlined {
    private static final MethodHandle APPLY = findApply();

    /** The JIT sees through a handle only if it is a constant, which the field of an object is not. */
    private final MethodHandle handle = APPLY;

    private final IntUnaryOperator work;

    public Uninlined(IntUnaryOperator work) {
        this.work = work;
    }

    public Uninlined(Runnable work) {
        this(unused -> {
            work.run();
            return 0;
        });
    }

    private static MethodHandle findApply() {
        try {
            return MethodHandles.publicLookup()
                    .findVirtual(IntUnaryOperator.class, "applyAsInt", MethodType.methodType(int.class, int.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("IntUnaryOperator.applyAsInt", impossible);
        }
    }

    public void run() {
        apply(0);
    }

    public int apply(int argument) {
        try {
            return (int) handle.invokeExact(work, argument);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable checked) {
            throw new IllegalStateException(checked);
        }
    }
}
