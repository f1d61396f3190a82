package org.cellcolony.internal.tick;

import java.util.Arrays;
import java.util.List;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.util.TickWorkers;

/**
 * Moves a field's amounts between its squares, and lets them decay. In a substep each square offers each neighbour one share
 * of what it holds, rounded down, and the difference of two offers crosses their edge. So the total stays exact, and no
 * square goes below 0.
 *
 * <p>The inner loop tests for no wall. It covers one run of joined squares, and what it moved through a wall above or below
 * is then taken back.
 */
final class Diffusion {
    /** A share is a whole number of 2 to the minus this. */
    private static final int SHARE_BITS = 31;

    private static final long LOW_BITS = (1L << SHARE_BITS) - 1;

    /** About so many squares make a band, which one worker takes at a time. */
    private static final int SQUARES_PER_BAND = 32_768;

    private static final int FEWEST_ROWS_PER_BAND = 16;

    private final long[][] rows;
    private final RowWalls[] walls;
    private final int columns;
    private final int bandRows;
    private final int substeps;

    /** In 2 to the minus 64, so that an offer is the high half of a product. It fits, as a share is under a half. */
    private final long offeredShare;

    private final long keptShare;
    private final TickWorkers workers;
    private final List<Offers> offers;
    private final TickWorkers.Job diffuseBands = this::diffuseBands;
    private final TickWorkers.Job decayRows = this::decayRows;

    // By band, the rows next to it as the substep began, since rows change in place.
    private final long[][] aboveBand;
    private final long[][] belowBand;

    /** Of the decay under way. */
    private long rounding;

    /** A worker's scratch: what the squares of a row offer, and those above and below them. */
    private final class Offers {
        long[] above = new long[columns];
        long[] own = new long[columns];
        long[] below = new long[columns];

        void moveDown() {
            long[] spare = above;
            above = own;
            own = below;
            below = spare;
        }
    }

    Diffusion(FieldAmounts field, Blueprint.Arena arena, TickWorkers workers) {
        this.workers = workers;
        rows = field.rows;
        columns = field.squares.columns;
        substeps = (int) field.plan.substeps(arena);
        long share = substeps == 0 ? 0 : shareOf(field.plan.sharePerTick(arena) / substeps);
        offeredShare = share << (Long.SIZE - SHARE_BITS);
        keptShare = shareOf(StrictMath.exp(-field.plan.decay() * arena.tickSeconds()));
        bandRows = Math.max(FEWEST_ROWS_PER_BAND, SQUARES_PER_BAND / columns);
        aboveBand = new long[(rows.length + bandRows - 1) / bandRows][columns];
        belowBand = new long[aboveBand.length][columns];
        offers = workers.forEachWorker(worker -> new Offers());
        walls = new RowWalls[rows.length];
        Arrays.setAll(walls, row -> new RowWalls(field.squares, row));
    }

    private static long shareOf(double fraction) {
        return Math.round(Math.scalb(fraction, SHARE_BITS));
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
            keepShare(rows[row], keptShare, rounding);
        }
    }

    /** Rounded down, after adding a part of 1. The halves of an amount are multiplied apart, so that no product overflows. */
    private static void keepShare(long[] amounts, long share, long part) {
        for (int column = 0; column < amounts.length; column++) {
            amounts[column] = (amounts[column] >>> SHARE_BITS) * share
                    + (((amounts[column] & LOW_BITS) * share + part) >>> SHARE_BITS);
        }
    }

    /** For one tick. */
    void diffuse() {
        for (int substep = 0; substep < substeps; substep++) {
            for (int band = 0; band < aboveBand.length; band++) {
                System.arraycopy(rows[Math.max(0, band * bandRows - 1)], 0, aboveBand[band], 0, columns);
                System.arraycopy(
                        rows[Math.min(rows.length - 1, (band + 1) * bandRows)], 0, belowBand[band], 0, columns);
            }
            workers.share(aboveBand.length, 1, diffuseBands);
        }
    }

    private void diffuseBands(int worker, int first, int end) {
        for (int band = first; band < end; band++) {
            diffuseBand(band, offers.get(worker));
        }
    }

    private void diffuseBand(int band, Offers offered) {
        int first = band * bandRows;
        int last = Math.min(rows.length, first + bandRows) - 1;
        findOffers(aboveBand[band], 0, columns, offered.above);
        findOffers(rows[first], 0, columns, offered.own);
        for (int row = first; row <= last; row++) {
            diffuseRow(row, row < last ? rows[row + 1] : belowBand[band], offered);
            offered.moveDown();
        }
    }

    private void diffuseRow(int row, long[] amountsBelow, Offers offered) {
        int[] runs = walls[row].joined;
        int reached = 0;
        for (int run = 0; run < runs.length; run += 2) {
            findOffers(amountsBelow, reached, runs[run], offered.below);
            reached = runs[run + 1];
            exchange(rows[row], runs[run], reached - 1, amountsBelow, offered);
        }
        findOffers(amountsBelow, reached, columns, offered.below);
        takeBack(rows[row], walls[row].closedAbove, offered.own, offered.above);
        takeBack(rows[row], walls[row].closedBelow, offered.own, offered.below);
    }

    private void findOffers(long[] amounts, int first, int end, long[] found) {
        for (int column = first; column < end; column++) {
            found[column] = Math.multiplyHigh(amounts[column], offeredShare);
        }
    }

    /** Finds the offers of the row below on the way, which saves a pass. At an end of the run, a square is its own neighbour. */
    private void exchange(long[] amounts, int first, int last, long[] amountsBelow, Offers offered) {
        long share = offeredShare;
        long[] above = offered.above;
        long[] own = offered.own;
        long[] below = offered.below;
        long left = own[first];
        long middle = left;
        for (int column = first; column < last; column++) {
            long right = own[column + 1];
            below[column] = Math.multiplyHigh(amountsBelow[column], share);
            amounts[column] += above[column] + below[column] + left + right - 4 * middle;
            left = middle;
            middle = right;
        }
        below[last] = Math.multiplyHigh(amountsBelow[last], share);
        amounts[last] += above[last] + below[last] + left - 3 * middle;
    }

    private static void takeBack(long[] amounts, int[] closedColumns, long[] own, long[] other) {
        for (int column : closedColumns) {
            amounts[column] += own[column] - other[column];
        }
    }
}
