package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.internal.util.IntList;

/** The walls that are not tiles, cut into convex pieces. Immutable. */
final class Shapes {
    static final Shapes NONE = new Shapes(List.of());

    private record Cut(Outline outline, List<Piece> pieces, PieceTree tree) {
        static Cut of(Outline outline) {
            List<Piece> pieces = outline.pieces();
            return new Cut(outline, pieces, PieceTree.of(pieces));
        }
    }

    /** Outline by outline. */
    final List<Piece> pieces = new ArrayList<>();

    final PieceTree tree;
    private final List<Cut> cuts;

    private Shapes(List<Cut> cuts) {
        this.cuts = cuts;
        cuts.forEach(cut -> pieces.addAll(cut.pieces));
        tree = PieceTree.join(cuts.stream().map(Cut::tree).toList());
    }

    /** The shapes of these outlines. Those that are the very objects that this one has are not cut again. */
    Shapes with(List<Outline> outlines) {
        IdentityHashMap<Outline, Cut> known = new IdentityHashMap<>();
        cuts.forEach(cut -> known.put(cut.outline, cut));
        return new Shapes(outlines.stream()
                .map(outline -> known.computeIfAbsent(outline, Cut::of))
                .toList());
    }

    /** The bounds of each wall that only one of the two has. */
    List<Box> differencesFrom(Shapes other) {
        return Stream.concat(boundsOfThoseNotIn(other), other.boundsOfThoseNotIn(this))
                .toList();
    }

    private Stream<Box> boundsOfThoseNotIn(Shapes other) {
        Set<Cut> theirs = Collections.newSetFromMap(new IdentityHashMap<>());
        theirs.addAll(other.cuts);
        return cuts.stream().filter(cut -> !theirs.contains(cut)).map(cut -> cut.tree.bounds());
    }

    /** The place of a piece's outline in the list. */
    int outlineOf(int piece) {
        int outline = 0;
        for (int left = piece; left >= cuts.get(outline).pieces.size(); outline++) {
            left -= cuts.get(outline).pieces.size();
        }
        return outline;
    }

    /** Whether all of a segment keeps more than the margin from every piece. */
    boolean isClear(double fromX, double fromY, double toX, double toY, double margin) {
        for (int leaf = -1; (leaf = tree.nextNear(leaf + 1, fromX, fromY, toX, toY, margin)) != PieceTree.END; ) {
            if (pieces.get(tree.pieceAt(leaf)).isNear(fromX, fromY, toX, toY, margin)) {
                return false;
            }
        }
        return true;
    }

    /** Adds the pieces whose bounds come within reach of a point, along both axes. */
    void addPiecesNear(double x, double y, double reach, IntList found) {
        for (int leaf = -1; (leaf = tree.nextNear(leaf + 1, x, y, x, y, reach)) != PieceTree.END; ) {
            found.add(tree.pieceAt(leaf));
        }
    }
}
