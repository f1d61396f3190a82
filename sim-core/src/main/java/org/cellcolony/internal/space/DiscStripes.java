package org.cellcolony.internal.space;

/** Up to 64 discs, filed along both axes, so that two look-ups give a bit for each that may cover a point. */
final class DiscStripes {
    /** Widens the discs by more than rounding can narrow them. */
    private static final double SLACK = 1 + 1e-6;

    private final Stripes columns = new Stripes();
    private final Stripes rows = new Stripes();

    /** The points that will be asked for are centres of this node. */
    void begin(TreeNode node) {
        columns.begin(node.minX, node.maxX - node.minX + node.maxRadius);
        rows.begin(node.minY, node.maxY - node.minY + node.maxRadius);
    }

    /** The disc's bit is its index, less any multiple of 64. */
    void add(int index, double x, double y, double radius) {
        columns.add(1L << index, x - radius * SLACK, x + radius * SLACK);
        rows.add(1L << index, y - radius * SLACK, y + radius * SLACK);
    }

    void finish() {
        columns.finish();
        rows.finish();
    }

    long at(double x, double y) {
        return columns.at(x) & rows.at(y);
    }
}
