package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A tree of boxes around the pieces of walls that are not tiles. A search costs by the walls near it, however large the world
 * is and however many corners they have. Immutable, and so safe for many threads, which JBox2D's own tree is not.
 *
 * <p>Nodes are in pre-order. A search goes from leaf to leaf with {@link #nextNear}.
 */
public final class PieceTree {
    public static final int END = -1;

    private static final int FORK = -1;

    /** Boxes grow by this share of their coordinates, which covers rounding. */
    private static final double SLACK = 1e-9;

    /** For each node, the x and y of its box's centre, and half its width and height. */
    private final double[] boxes;

    /** The first node after each subtree. */
    private final int[] next;

    private final int[] pieces;
    private final Box bounds;

    /** The nodes filled so far, while it is being made. */
    private int size;

    private PieceTree(int leaves, Box bounds) {
        this.bounds = bounds;
        next = new int[Math.max(0, 2 * leaves - 1)];
        pieces = new int[next.length];
        boxes = new double[4 * next.length];
    }

    /** The pieces have the numbers of their places in the list. */
    static PieceTree of(List<Piece> pieces) {
        return join(pieces.stream().map(PieceTree::leaf).toList());
    }

    private static PieceTree leaf(Piece piece) {
        PieceTree leaf = new PieceTree(1, piece.bounds());
        leaf.next[leaf.add(leaf.bounds, 0)] = 1;
        return leaf;
    }

    /** One tree over several. The pieces of each are numbered on from those of the one before. */
    static PieceTree join(List<PieceTree> trees) {
        List<Part> parts = new ArrayList<>();
        int count = 0;
        for (PieceTree tree : trees) {
            if (tree.size > 0) {
                parts.add(new Part(tree, count));
                count += (tree.size + 1) / 2;
            }
        }
        PieceTree joined = new PieceTree(count, boundsOf(parts));
        if (count > 0) {
            joined.addAll(parts);
        }
        return joined;
    }

    private record Part(PieceTree tree, int firstPiece) {}

    private static Box boundsOf(List<Part> parts) {
        Box bounds = Box.EMPTY;
        for (Part part : parts) {
            bounds = bounds.with(part.tree.bounds);
        }
        return bounds;
    }

    /** Halves the parts by their centres, across the longer side. */
    private void addAll(List<Part> parts) {
        if (parts.size() == 1) {
            copy(parts.get(0));
            return;
        }
        Box box = boundsOf(parts);
        int axis = box.maxX() - box.minX() >= box.maxY() - box.minY() ? 0 : 1;
        parts.sort(Comparator.comparingDouble(part -> part.tree.boxes[axis]));
        int fork = add(box, FORK);
        addAll(parts.subList(0, parts.size() / 2));
        addAll(parts.subList(parts.size() / 2, parts.size()));
        next[fork] = size;
    }

    private void copy(Part part) {
        PieceTree tree = part.tree;
        System.arraycopy(tree.boxes, 0, boxes, 4 * size, tree.boxes.length);
        for (int node = 0; node < tree.size; node++) {
            next[size + node] = size + tree.next[node];
            pieces[size + node] = tree.pieces[node] == FORK ? FORK : part.firstPiece + tree.pieces[node];
        }
        size += tree.size;
    }

    private int add(Box box, int piece) {
        double slack =
                SLACK * (Math.abs(box.minX()) + Math.abs(box.maxX()) + Math.abs(box.minY()) + Math.abs(box.maxY()));
        boxes[4 * size] = (box.minX() + box.maxX()) / 2;
        boxes[4 * size + 1] = (box.minY() + box.maxY()) / 2;
        boxes[4 * size + 2] = (box.maxX() - box.minX()) / 2 + slack;
        boxes[4 * size + 3] = (box.maxY() - box.minY()) / 2 + slack;
        pieces[size] = piece;
        return size++;
    }

    Box bounds() {
        return bounds;
    }

    /** The number of a leaf's piece. */
    public int pieceAt(int leaf) {
        return pieces[leaf];
    }

    /** The first leaf from this node on whose box, grown by the reach, meets a segment; or {@link #END}. */
    public int nextNear(int from, double fromX, double fromY, double toX, double toY, double reach) {
        double middleX = (fromX + toX) / 2;
        double middleY = (fromY + toY) / 2;
        double halfX = toX - middleX;
        double halfY = toY - middleY;
        double wide = reach + SLACK * (Math.abs(halfX) + Math.abs(halfY));
        for (int node = from; node < size; ) {
            double dx = boxes[4 * node] - middleX;
            double dy = boxes[4 * node + 1] - middleY;
            double halfWidth = boxes[4 * node + 2] + wide;
            double halfHeight = boxes[4 * node + 3] + wide;
            if (Box.isMissedBySegment(dx, dy, halfWidth, halfHeight, halfX, halfY)) {
                node = next[node];
            } else if (pieces[node] == FORK) {
                node++;
            } else {
                return node;
            }
        }
        return END;
    }
}
