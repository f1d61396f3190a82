package org.cellcolony.ai.internal.guard;

import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.ObjectSizes;
import org.cellcolony.internal.document.Causes;
import org.jspecify.annotations.Nullable;

/**
 * Charges a {@link Meter} for arrays, and for what the JDK does on behalf of guarded code. The amounts are estimates, but alike
 * on every machine. The rewritten code calls these with the value in hand, so the meter comes last.
 */
public final class Charges {

    /** The JDK goes through an array or a collection faster than guarded code could. */
    private static final int ELEMENTS_PER_STEP = 4;

    private static final int MOVES_PER_STEP = 32;
    private static final int LEAST_NOTED_ROOM = 32;
    private static final int STEPS_PER_STREAM_ELEMENT = 4;

    /** Beyond any budget, and far from overflow. */
    private static final double MOST_BYTES = 1e18;

    private Charges() {}

    /** The bytes of an array whose elements take so many each. */
    public static long arrayBytes(long each, int length) {
        return (long) Math.min(MOST_BYTES, ObjectSizes.OBJECT_BYTES + (double) each * Math.max(0, length));
    }

    public static void allocate(long bytes, Meter meter) {
        meter.allocate(bytes);
    }

    public static void readElements(int count, Meter meter) {
        meter.spend(Math.max(0, count) / ELEMENTS_PER_STEP);
    }

    /** For a value that the JDK goes through, and may empty. */
    public static void read(@Nullable Object value, Meter meter) {
        int length = ObjectSizes.lengthOf(value);
        readElements(length, meter);
        noteRoom(value, length, meter);
    }

    /** As {@link #read}, but a set or a map finds an element without going through the rest. */
    public static void search(@Nullable Object value, Meter meter) {
        if (!(value instanceof Set || value instanceof Map)) {
            read(value, meter);
        }
    }

    /** For a value that the JDK has made, or is about to copy. */
    public static void copy(@Nullable Object value, Meter meter) {
        readElements(ObjectSizes.lengthOf(value), meter);
        meter.allocate(ObjectSizes.ownBytesOf(value));
    }

    /** For one more element. */
    public static void grow(@Nullable Object receiver, Meter meter) {
        meter.allocate(ObjectSizes.OBJECT_BYTES);
        int length = ObjectSizes.lengthOf(receiver);
        if (Integer.bitCount(length) == 1) {
            noteRoom(receiver, 2 * length, meter);
        }
    }

    /** For getting to an index, to which only a linked list has to walk. */
    public static void reach(@Nullable Object receiver, int index, Meter meter) {
        if (receiver instanceof LinkedList<?> list) {
            meter.spend(Math.max(0, Math.min(index, list.size() - index)));
        }
    }

    /** For adding or removing at an index, which moves all that follows in any other list. */
    public static void shift(@Nullable Object receiver, int index, Meter meter) {
        if (receiver instanceof LinkedList) {
            reach(receiver, index, meter);
        } else if (index >= 0) {
            meter.spend(Math.max(0, ObjectSizes.lengthOf(receiver) - index) / MOVES_PER_STEP);
        }
    }

    /** For a number that says how large something is to be. Takes null for the receiver of a constructor or a static method. */
    public static void reserve(@Nullable Object receiver, int count, Meter meter) {
        if (receiver instanceof BitSet bits) {
            meter.allocate(Math.max(0, (long) count - bits.size()) / Byte.SIZE);
        } else {
            meter.allocate(arrayBytes(
                    receiver instanceof String text ? (long) Character.BYTES * text.length() : Integer.BYTES, count));
            noteRoom(receiver, count, meter);
        }
    }

    /** A collection keeps its room, however few elements it has later. */
    public static void noteRoom(@Nullable Object value, int elements, Meter meter) {
        if (elements >= LEAST_NOTED_ROOM
                && (value instanceof Collection || value instanceof Map || value instanceof Appendable)) {
            meter.noteRoom(value, elements);
        }
    }

    /** Stands for {@link Throwable#printStackTrace()}, which would write past the policy's log. */
    public static void printStackTrace(Throwable thrown, Meter meter) {
        meter.output().println(thrown + Causes.placeInUserCode(thrown.getStackTrace()));
    }

    // A stream may run without end and call no guarded code. A filter also hides its size, so it reserves no room.

    public static Stream<?> counted(Stream<?> stream, Meter meter) {
        return stream.filter(element -> pass(meter));
    }

    public static IntStream counted(IntStream stream, Meter meter) {
        return stream.filter(element -> pass(meter));
    }

    public static LongStream counted(LongStream stream, Meter meter) {
        return stream.filter(element -> pass(meter));
    }

    public static DoubleStream counted(DoubleStream stream, Meter meter) {
        return stream.filter(element -> pass(meter));
    }

    private static boolean pass(Meter meter) {
        meter.spend(STEPS_PER_STREAM_ELEMENT);
        meter.allocate(ObjectSizes.REFERENCE_BYTES);
        return true;
    }
}
