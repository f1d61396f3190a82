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

    /** Moves them all into a list, in place of what it held, and sorts it. The order must have no ties. */
    public IntList drainInto(IntList all, IntBinaryOperator order) {
        all.clear();
        for (int worker = 0; worker < lists.size(); worker++) {
            IntList own = lists.get(worker);
            for (int index = 0; index < own.size(); index++) {
                all.add(own.get(index));
            }
            own.clear();
        }
        return all.sort(order);
    }
}
