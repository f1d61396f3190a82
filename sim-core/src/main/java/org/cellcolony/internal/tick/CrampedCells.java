package org.cellcolony.internal.tick;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.MutationPlan;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Lattice;
import org.cellcolony.internal.terrain.Room;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.rules.Trait;

/** Finds the cells that are too large for their place, or whose daughters can be. It only reads. */
public final class CrampedCells {
    /** Counting stops here, since each wedged cell takes a search. */
    private static final int MOST_COUNTED = 1000;

    private static final MathContext SHOWN = new MathContext(3);

    /** The cells that share a warning. */
    private record Kind(int colony, int species, boolean isTooLargeNow) {}

    private static final class Finding {
        final String text;
        int cells;

        Finding(String text) {
            this.text = text;
        }
    }

    private final WorldState state;
    private final Cells cells;
    private final Room room;
    private final Map<Kind, Finding> findings = new LinkedHashMap<>();

    private CrampedCells(WorldState state) {
        this.state = state;
        cells = state.cells;
        room = new Room(state.terrain, state.arena.width(), state.arena.height());
    }

    /** A sentence for each colony and species, which names the place of its cramped cell with the lowest id. */
    public static List<String> warnings(WorldState state) {
        CrampedCells search = new CrampedCells(state);
        Cells cells = state.cells;
        IntList suspects = new IntList()
                .fillWithRange(cells.count)
                .retain(search::mayBeCramped)
                .sort((one, other) -> Long.compare(cells.id[one], cells.id[other]));
        for (int index = 0; index < suspects.size(); index++) {
            search.examine(suspects.get(index));
        }
        List<String> warnings = new ArrayList<>();
        search.findings.values().forEach(found -> warnings.add(found.text + describeOthers(found.cells - 1)));
        return warnings;
    }

    private static String describeOthers(int count) {
        return count == 0
                ? ""
                : "; the same goes for " + (count == MOST_COUNTED ? "at least " : "")
                        + Words.count(count, "more cell", "more cells");
    }

    private boolean mayBeCramped(int cell) {
        return (state.terrain.hasWalls() && !cells.traits[cell].flies)
                || largestRadius(cells.traits[cell]) > worldRoom();
    }

    private void examine(int cell) {
        Traits traits = cells.traits[cell];
        if (examine(cell, traits.radius, true)) {
            double largest = largestRadius(traits);
            if (largest > traits.radius) {
                examine(cell, largest, false);
            }
        }
    }

    /** Returns true if the radius is known to fit. */
    private boolean examine(int cell, double radius, boolean isItsOwn) {
        Kind kind = new Kind(cells.colony[cell], cells.traits[cell].species, isItsOwn);
        Finding found = findings.get(kind);
        if (found != null && found.cells > MOST_COUNTED) {
            return false;
        }
        boolean isWiderThanWorld = radius > worldRoom();
        double wanted = Lattice.CLEARANCE * radius;
        double fitting = isWiderThanWorld
                ? worldRoom()
                : cells.traits[cell].flies ? radius : room.at(cells.x[cell], cells.y[cell], wanted);
        if (!isWiderThanWorld && fitting >= wanted) {
            return true;
        }
        findings.computeIfAbsent(kind, unused -> new Finding(describe(cell, radius, isItsOwn, fitting))).cells++;
        return false;
    }

    private String describe(int cell, double radius, boolean isItsOwn, double fitting) {
        String species = state.speciesName(cell);
        return "a cell of " + Words.quote(state.colonyName(cells.colony[cell]))
                + (species == null ? "" : " of the species " + Words.quote(species))
                + " at (" + Words.of(Math.rint(100 * cells.x[cell]) / 100) + ", "
                + Words.of(Math.rint(100 * cells.y[cell]) / 100) + ") "
                + (isItsOwn ? "has a radius of " : "can mutate to a radius of ") + Words.of(radius)
                + (radius > worldRoom() ? ", but the world has room for " : ", but the walls there leave room for ")
                + Words.of(new BigDecimal(fitting).round(SHOWN).doubleValue());
    }

    /** The radius of the largest disc that the world holds. */
    private double worldRoom() {
        return Math.min(state.arena.width(), state.arena.height()) / 2;
    }

    /** The radius may mutate, or be the cost of what does. */
    private static double largestRadius(Traits traits) {
        Map<Trait, Double> start = traits.nature.traits();
        double largest = start.getOrDefault(Trait.RADIUS, traits.radius);
        for (MutationPlan mutation : traits.nature.mutations().values()) {
            if (mutation.change().chance() > 0 && mutation.change().step() > 0) {
                double from = start.getOrDefault(mutation.trait(), 0.0);
                double perUnit = mutation.cost().getOrDefault(Trait.RADIUS, 0.0);
                largest = mutation.trait() == Trait.RADIUS
                        ? mutation.change().max()
                        : largest
                                + Math.max(
                                        perUnit * (mutation.change().max() - from),
                                        perUnit * (mutation.change().min() - from));
            }
        }
        return Math.max(traits.radius, Math.min(largest, Trait.RADIUS.max()));
    }
}
