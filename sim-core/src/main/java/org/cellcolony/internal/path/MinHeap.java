package org.cellcolony.internal.path;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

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

    long min() {
        return keys[0];
    }

    long removeMin() {
        long min = keys[0];
        sink(0, keys[--size]);
        return min;
    }

    void replaceAll(LongUnaryOperator change) {
        for (int place = 0; place < size; place++) {
            keys[place] = change.applyAsLong(keys[place]);
        }
        for (int place = size / 2 - 1; place >= 0; place--) {
            sink(place, keys[place]);
        }
    }

    private void sink(int from, long key) {
        int place = from;
        for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
            child += (int) ((keys[Math.min(child + 1, size - 1)] - keys[child]) >>> 63);
            if (keys[child] >= key) {
                break;
            }
            keys[place] = keys[child];
            place = child;
        }
        keys[place] = key;
    }
}
