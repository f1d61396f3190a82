package org.cellcolony.internal.tick;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.util.TickWorkers;

/**
 * Moves a field's amounts between its squares, and lets them decay. In a substep each square offers each neighbour one share
 * of what it holds, rounded down, and the difference of two offers crosses their edge. So the total stays exact, and no
 * square goes below 0.
 *
 * <p>HotSpot turns a loop into vector code only if all its arrays are read at one index. That is why rows are shifted with
 * {@code arraycopy}, and walls are dealt with after the loops.
 */
final class Diffusion {
    /** A share is a whole number of 2 to the minus this. */
    private static final int SHARE_BITS = 31;

    private static final long LOW_BITS = (1L << SHARE_BITS) - 1;

    /** About so many squares make a band, which one worker takes at a time. */
    private static final int SQUARES_PER_BAND = 32_768;

    private static final int FEWEST_ROWS_PER_BAND = 16;

    private final long[][] rows;
    private final int columns;
    private final int bandRows;
    private final int substeps;
    private final long share;
    private final long keptShare;
    private final TickWorkers workers;
    private final List<Flows> flows;
    private final TickWorkers.Job diffuseBands = this::diffuseBands;
    private final TickWorkers.Job decayRows = this::decayRows;

    // By row, the runs of edges that let nothing through: the first column of each, and the one after its last.
    private final int[][] closedRight;
    private final int[][] closedBelow;

    /** By band, what flows in from the row above. Rows change in place, so this is worked out before any does. */
    private final long[][] intoBand;

    /** Of the decay under way. */
    private long rounding;

    /** A worker's scratch, for one row. */
    private final class Flows {
        long[] offers = new long[columns];
        long[] offersBelow = new long[columns];
        long[] fromAbove = new long[columns];
        long[] toBelow = new long[columns];
        final long[] toRight = new long[columns];
        final long[] fromLeft = new long[columns];
    }

    Diffusion(FieldAmounts field, Blueprint.Arena arena, TickWorkers workers) {
        this.workers = workers;
        Squares squares = field.squares;
        rows = field.rows;
        columns = squares.columns;
        substeps = (int) field.plan.substeps(arena);
        share = substeps == 0 ? 0 : shareOf(field.plan.sharePerTick(arena) / substeps);
        keptShare = shareOf(StrictMath.exp(-field.plan.decay() * arena.tickSeconds()));
        bandRows = Math.max(FEWEST_ROWS_PER_BAND, SQUARES_PER_BAND / columns);
        intoBand = new long[(rows.length + bandRows - 1) / bandRows][columns];
        flows = workers.forEachWorker(worker -> new Flows());
        closedRight = runsOf(square -> squares.stepAlongX(square, 1) == square);
        closedBelow = runsOf(square -> squares.stepAlongY(square, 1) == square);
    }

    private static long shareOf(double fraction) {
        return Math.round(Math.scalb(fraction, SHARE_BITS));
    }

    private int[][] runsOf(IntPredicate isClosed) {
        int[][] runs = new int[rows.length][];
        IntList bounds = new IntList();
        for (int row = 0; row < rows.length; row++) {
            bounds.clear();
            for (int column = 0; column <= columns; column++) {
                boolean isInRun = bounds.size() % 2 == 1;
                if (isInRun != (column < columns && isClosed.test(row * columns + column))) {
                    bounds.add(column);
                }
            }
            runs[row] = bounds.stream().toArray();
        }
        return runs;
    }

    /**
     * For one tick. Rounding always down would wear a small amount away much too fast.
     *
     * @param draw any bits, new in each tick, by which amounts are rounded up as often as is fair
     */
    void decay(long draw) {
        rounding = draw & LOW_BITS;
        if (keptShare < 1L << SHARE_BITS) {
            workers.share(rows.length, bandRows, decayRows);
        }
    }

    private void decayRows(int worker, int first, int end) {
        for (int row = first; row < end; row++) {
            takeShares(rows[row], keptShare, rounding, rows[row]);
        }
    }

    /** For one tick. */
    void diffuse() {
        for (int substep = 0; substep < substeps; substep++) {
            Flows own = flows.get(0);
            for (int band = 1; band < intoBand.length; band++) {
                takeShares(rows[band * bandRows - 1], share, 0, own.offers);
                findFlowDown(band * bandRows - 1, own, intoBand[band]);
            }
            workers.share(intoBand.length, 1, diffuseBands);
        }
    }

    private void diffuseBands(int worker, int first, int end) {
        for (int band = first; band < end; band++) {
            diffuseBand(band, flows.get(worker));
        }
    }

    private void diffuseBand(int band, Flows own) {
        int last = Math.min(rows.length, (band + 1) * bandRows) - 1;
        System.arraycopy(intoBand[band], 0, own.fromAbove, 0, columns);
        takeShares(rows[band * bandRows], share, 0, own.offers);
        for (int row = band * bandRows; row < last; row++) {
            findFlowDown(row, own, own.toBelow);
            exchange(row, own, own.toBelow);
            long[] offers = own.offers;
            own.offers = own.offersBelow;
            own.offersBelow = offers;
            long[] fromAbove = own.fromAbove;
            own.fromAbove = own.toBelow;
            own.toBelow = fromAbove;
        }
        // Nothing flows into the first band, as nothing flows out of the last.
        exchange(last, own, intoBand[(band + 1) % intoBand.length]);
    }

    /** Takes the row's offers, and leaves those of the next beside them. */
    private void findFlowDown(int row, Flows own, long[] toBelow) {
        takeShares(rows[row + 1], share, 0, own.offersBelow);
        subtract(own.offers, own.offersBelow, toBelow);
        close(closedBelow[row], toBelow);
    }

    private void exchange(int row, Flows own, long[] toBelow) {
        System.arraycopy(own.offers, 1, own.toRight, 0, columns - 1);
        subtract(own.offers, own.toRight, own.toRight);
        close(closedRight[row], own.toRight);
        System.arraycopy(own.toRight, 0, own.fromLeft, 1, columns - 1);
        addFlows(rows[row], own.fromLeft, own.toRight, own.fromAbove, toBelow);
    }

    /** Rounded down, after adding a part of 1. The halves of an amount are multiplied apart, so that no product overflows. */
    private static void takeShares(long[] amounts, long share, long part, long[] shares) {
        for (int column = 0; column < amounts.length; column++) {
            shares[column] = (amounts[column] >>> SHARE_BITS) * share
                    + (((amounts[column] & LOW_BITS) * share + part) >>> SHARE_BITS);
        }
    }

    private static void subtract(long[] from, long[] taken, long[] differences) {
        for (int column = 0; column < from.length; column++) {
            differences[column] = from[column] - taken[column];
        }
    }

    private static void close(int[] runs, long[] flow) {
        for (int run = 0; run < runs.length; run += 2) {
            flow[runs[run]] = 0;
            if (runs[run + 1] > runs[run] + 1) {
                Arrays.fill(flow, runs[run], runs[run + 1], 0);
            }
        }
    }

    private static void addFlows(long[] amounts, long[] fromLeft, long[] toRight, long[] fromAbove, long[] toBelow) {
        for (int column = 0; column < amounts.length; column++) {
            amounts[column] += fromLeft[column] - toRight[column] + fromAbove[column] - toBelow[column];
        }
    }
}
