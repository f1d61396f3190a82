package org.cellcolony.internal.util;

import java.util.function.IntBinaryOperator;

/** A stable merge sort. The JDK sorts ints by a comparator only after boxing them. */
final class IntSorter {
    /** Runs of this length are sorted by insertion. */
    private static final int FIRST_RUN = 8;

    private final Uninlined sortAll = new Uninlined(this::sortAll);
    private int[] buffer = {};

    // The sort under way.
    private int[] values = {};
    private int size;
    private IntBinaryOperator order = Integer::compare;

    void sort(int[] newValues, int newSize, IntBinaryOperator newOrder) {
        values = newValues;
        size = newSize;
        order = newOrder;
        sortAll.run();
    }

    private void sortAll() {
        if (buffer.length < size) {
            buffer = new int[values.length];
        }
        for (int from = 0; from < size; from += FIRST_RUN) {
            insertionSort(from, Math.min(size, from + FIRST_RUN));
        }
        for (int run = FIRST_RUN; run < size; run *= 2) {
            for (int from = 0; from + run < size; from += 2 * run) {
                merge(from, from + run, Math.min(size, from + 2 * run));
            }
        }
    }

    private void insertionSort(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            int value = values[next];
            int gap = next;
            for (; gap > from && order.applyAsInt(values[gap - 1], value) > 0; gap--) {
                values[gap] = values[gap - 1];
            }
            values[gap] = value;
        }
    }

    private void merge(int from, int middle, int to) {
        System.arraycopy(values, from, buffer, from, middle - from);
        for (int left = from, right = middle, out = from; left < middle; out++) {
            boolean takeLeft = right == to || order.applyAsInt(buffer[left], values[right]) <= 0;
            values[out] = takeLeft ? buffer[left++] : values[right++];
        }
    }
}
