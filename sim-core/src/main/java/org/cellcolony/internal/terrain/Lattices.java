package org.cellcolony.internal.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lattices of one terrain, by radius. Each is made on first use. Any thread may ask. */
public final class Lattices {
    /** Those that are kept have about this many nodes in all, at up to ten bytes each. */
    private static final int MOST_NODES = 1 << 23;

    private final TerrainGrid terrain;

    /** The oldest comes first. */
    private final List<Lattice> made = new ArrayList<>();

    /** What is still good of the lattices of the terrain that this one was edited from. */
    private final List<Lattice.Remains> remains = new ArrayList<>();

    Lattices(TerrainGrid terrain) {
        this.terrain = terrain;
    }

    /** Whether these are more than should be kept. */
    public static boolean areTooMany(List<Lattice> lattices) {
        return lattices.stream().mapToLong(lattice -> lattice.mesh.nodes()).sum() > MOST_NODES;
    }

    /** The one for this radius, if it is among them. */
    public static @Nullable Lattice find(List<Lattice> lattices, double radius) {
        for (int index = 0; index < lattices.size(); index++) {
            if (lattices.get(index).radius == radius) {
                return lattices.get(index);
            }
        }
        return null;
    }

    synchronized Lattice of(double radius) {
        Lattice known = find(made, radius);
        if (known != null) {
            return known;
        }
        while (areTooMany(made)) {
            made.remove(0);
        }
        Lattice lattice = new Lattice(
                terrain,
                radius,
                remains.stream().filter(old -> old.radius() == radius).findAny());
        remains.removeIf(old -> old.radius() == radius);
        made.add(lattice);
        return lattice;
    }

    /** Takes the places where the two terrains differ. */
    synchronized void inherit(Lattices earlier, List<Box> changes) {
        long nodes = 0;
        for (Lattice.Remains old : earlier.allRemains()) {
            if (nodes <= MOST_NODES) {
                remains.add(old.without(changes));
                nodes += old.mesh().nodes();
            }
        }
    }

    private synchronized List<Lattice.Remains> allRemains() {
        return Stream.concat(made.stream().map(Lattice::remains), remains.stream())
                .toList();
    }
}
