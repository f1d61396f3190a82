package org.cellcolony.internal.state;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.cellcolony.internal.scenario.Blueprint;

/** Who eats which bases, and who may attack whom. It is worked out from the blueprint, and holds no state. */
public final class FoodWeb {
    private static final long EVERY = -1;

    /** Whether any cell is choosy about bases. */
    public final boolean hasDiets;

    /** Whether any cell has a table of prey. */
    public final boolean hasPrey;

    private final WorldState state;
    private final Cells cells;

    // By colony, and by species from 1: a bit for each colony or species that such a cell may attack.
    private final long[][] preyColonies;
    private final long[][] preySpecies;

    FoodWeb(WorldState state) {
        this.state = state;
        cells = state.cells;
        Blueprint blueprint = state.blueprint;
        hasDiets = blueprint.natures().anyMatch(nature -> nature.diet().foods() != null);
        hasPrey = blueprint.natures().anyMatch(nature -> nature.diet().prey() != null);
        preyColonies = new long[hasPrey ? blueprint.colonies().size() : 0]
                [blueprint.species().size() + 1];
        preySpecies = new long[preyColonies.length][blueprint.species().size() + 1];
        for (int colony = 0; colony < preyColonies.length; colony++) {
            for (int kind = 0; kind < preyColonies[colony].length; kind++) {
                Map<String, Double> prey =
                        blueprint.natureOf(colony, kind - 1).diet().prey();
                preyColonies[colony][kind] = prey == null ? EVERY : bitsOf(blueprint.colonyNames(), prey.keySet());
                preySpecies[colony][kind] = prey == null ? 0 : bitsOf(blueprint.speciesNames(), prey.keySet());
            }
        }
    }

    private static long bitsOf(List<String> names, Set<String> chosen) {
        return IntStream.range(0, names.size())
                .filter(index -> chosen.contains(names.get(index)))
                .mapToLong(index -> 1L << index)
                .reduce(0, (some, more) -> some | more);
    }

    /** The meals that a unit of a base is worth to a cell; 0 if it does not eat there. */
    public double worthOf(int cell, int base) {
        return hasDiets ? cells.traits[cell].nature.diet().worthOf(state.kindOf(base)) : 1;
    }

    public boolean eats(int cell, int base) {
        return !hasDiets || worthOf(cell, base) > 0;
    }

    /** Whether a table leaves the cell fewer enemies than all of the other teams. */
    public boolean isChoosyHunter(int cell) {
        return hasPrey && preyColonies[cells.colony[cell]][cells.traits[cell].species + 1] != EVERY;
    }

    /** A bit for each colony that can have a cell that this one may attack. */
    public long coloniesHuntedBy(int cell) {
        int kind = cells.traits[cell].species + 1;
        boolean isAnyColony = !hasPrey || preySpecies[cells.colony[cell]][kind] != 0;
        return ~state.alliesOf(cell) & (isAnyColony ? EVERY : preyColonies[cells.colony[cell]][kind]);
    }

    public boolean mayAttack(int cell, int other) {
        return !state.areAllies(cell, other) && (!hasPrey || isListed(cell, other));
    }

    private boolean isListed(int cell, int other) {
        int kind = cells.traits[cell].species + 1;
        int species = cells.traits[other].species;
        return (preyColonies[cells.colony[cell]][kind] & cells.groups(other)) != 0
                || (species != Blueprint.NO_SPECIES && (preySpecies[cells.colony[cell]][kind] & 1L << species) != 0);
    }

    /** The meals that a kill is worth to a cell that may make it. */
    public double worthOfKill(int cell, int victim) {
        return cells.traits[cell]
                .nature
                .diet()
                .worthOfKill(state.colonyName(cells.colony[victim]), state.speciesName(victim));
    }
}
