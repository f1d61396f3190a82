package org.cellcolony.internal.util;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A growable list of ints, meant to be cleared and filled again each tick. */
public final class IntList {
    private int[] values = new int[8];
    private @Nullable IntSorter sorter;
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    public boolean contains(int value) {
        for (int index = 0; index < size; index++) {
            if (values[index] == value) {
                return true;
            }
        }
        return false;
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /**
     * Adds the value if the sign is negative, without a branch that the processor could guess wrong. There must be room for it
     * either way, since a loop that might have to grow the list is compiled to run at half the speed.
     */
    public void addIfNegative(int value, long sign) {
        values[size] = value;
        size += (int) (sign >>> 63);
    }

    public void addAll(IntList others) {
        reserve(others.size);
        System.arraycopy(others.values, 0, values, size, others.size);
        size += others.size;
    }

    /** Makes room for so many more values. */
    public void reserve(int more) {
        if (size + more > values.length) {
            values = Arrays.copyOf(values, 2 * (size + more));
        }
    }

    /** Empties the list, and makes room for so many values. */
    public void clear(int room) {
        size = 0;
        reserve(room);
    }

    public void forEach(IntConsumer action) {
        for (int index = 0; index < size; index++) {
            action.accept(values[index]);
        }
    }

    public IntStream stream() {
        return Arrays.stream(values, 0, size);
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int newSize) {
        size = Math.min(size, newSize);
    }

    /** Turns round the values from an index on. */
    public void reverseFrom(int first) {
        for (int low = first, high = size - 1; low < high; low++, high--) {
            int value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }

    /** Drops a value that is there at most once. The last takes its place. */
    public void removeUnordered(int value) {
        for (int index = 0; index < size; index++) {
            if (values[index] == value) {
                values[index] = values[--size];
                return;
            }
        }
    }

    /** Drops the values that fail a test. */
    public IntList retain(IntPredicate test) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (test.test(values[index])) {
                values[kept++] = values[index];
            }
        }
        size = kept;
        return this;
    }

    /** Empties the list, then fills it with 0 up to but not including {@code count}. */
    public IntList fillWithRange(int count) {
        clear();
        for (int value = 0; value < count; value++) {
            add(value);
        }
        return this;
    }

    /** Stable. */
    public IntList sort(IntBinaryOperator order) {
        if (size > 1) {
            if (sorter == null) {
                sorter = new IntSorter();
            }
            sorter.sort(values, size, order);
        }
        return this;
    }
}
