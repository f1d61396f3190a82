package org.cellcolony.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.cellcolony.sweep.internal.Backlog;
import org.cellcolony.sweep.internal.Row;

/** Unlike a journal, it keeps a second row for one run, so a test can see it. */
class ListBacklog implements Backlog {
    final List<Row> rows = new ArrayList<>();
    private final long size;
    private long next;

    ListBacklog(long size) {
        this.size = size;
    }

    @Override
    public long[] take(int most) {
        long first = next;
        next = Math.min(size, next + most);
        return LongStream.range(first, next).toArray();
    }

    @Override
    public long remaining() {
        return size - next;
    }

    @Override
    public void record(Row row) {
        rows.add(row);
    }

    @Override
    public boolean isStopped() {
        return false;
    }
}
