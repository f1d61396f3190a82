package org.cellcolony.internal.path;

import java.util.Arrays;

/** A binary heap of longs. The JDK's would box them. */
final class MinHeap {
    private long[] keys = new long[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    void add(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        int place = size++;
        for (; place > 0 && keys[(place - 1) / 2] > key; place = (place - 1) / 2) {
            keys[place] = keys[(place - 1) / 2];
        }
        keys[place] = key;
    }

    long removeMin() {
        long min = keys[0];
        long moved = keys[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= moved) {
                break;
            }
            keys[place] = keys[child];
            place = child;
        }
        keys[place] = moved;
        return min;
    }
}
