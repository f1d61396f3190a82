package org.cellcolony.internal.util;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** The items that the workers of a loop pick out, each into a list of its own. */
public final class Finds {
    private final List<IntList> lists;

    public Finds(TickWorkers workers) {
        lists = workers.forEachWorker(worker -> new IntList());
    }

    public void add(int worker, int item) {
        lists.get(worker).add(item);
    }

    public IntList listOf(int worker) {
        return lists.get(worker);
    }

    /** Moves them all into a list, in place of what it held, and sorts it. The order must have no ties. */
    public IntList drainInto(IntList all, IntBinaryOperator order) {
        return drainUnsortedInto(all).sort(order);
    }

    /** The order then depends on the threads, so it must not matter. */
    public IntList drainUnsortedInto(IntList all) {
        all.clear();
        for (int worker = 0; worker < lists.size(); worker++) {
            all.addAll(lists.get(worker));
            lists.get(worker).clear();
        }
        return all;
    }
}
