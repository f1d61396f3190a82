package org.cellcolony.internal.scenario;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A checked scenario, with every default filled in. That of a running world has the terrain and the colonies as edits
 * have left them.
 *
 * @param common what the scenario says of all cells
 * @param warnings what is allowed in it, but hardly meant
 */
public record Blueprint(
        String name,
        long seed,
        Arena arena,
        TerrainGrid terrain,
        List<SpeciesPlan> species,
        List<ColonyPlan> colonies,
        List<FoodPlan> food,
        List<ObjectivePlan> objectives,
        Stop stop,
        Nature common,
        Additions additions,
        List<String> warnings) {
    public static final int NO_SPECIES = -1;

    /** The {@code world} section. */
    public record Arena(
            double width, double height, double tickSeconds, Physics physics, int maxCells, Contest contest) {
        /** The nearest whole number of ticks. Halves round up, also where binary fractions fall just short of one. */
        public long ticks(double seconds) {
            return Math.round(seconds / tickSeconds + 1e-9);
        }

        /** Rounded to a nanosecond, so that 401 ticks are 20.05 s and not 20.050000000000001. */
        public double seconds(long ticks) {
            return Math.rint((double) ticks * tickSeconds * 1e9) / 1e9;
        }

        public boolean isInside(double x, double y) {
            return x >= 0 && x <= width && y >= 0 && y <= height;
        }

        public Range xRange() {
            return Range.of(0, width);
        }

        public Range yRange() {
            return Range.of(0, height);
        }

        /** The nearest x at which a disc is inside the border. */
        public double clampX(double x, double radius) {
            return clamp(x, radius, width);
        }

        /** The nearest y at which a disc is inside the border. */
        public double clampY(double y, double radius) {
            return clamp(y, radius, height);
        }

        private static double clamp(double value, double radius, double side) {
            if (value >= radius && value <= side - radius) {
                return value;
            }
            return 2 * radius >= side ? side / 2 : Math.max(radius, Math.min(side - radius, value));
        }
    }

    /**
     * A colony starts with its own {@code cells}, and the mirror images of those of {@code mirrorOf}.
     *
     * @param team its own name, unless it is in another team
     * @param addedEntry for a colony that an edit added, the JSON that it was read from
     * @param hasEditedPolicy whether an edit chose who plays it, so that {@code policy} may be out of date
     */
    public record ColonyPlan(
            String name,
            PolicySpec policy,
            Nature nature,
            List<CellGroup> cells,
            @Nullable String mirrorOf,
            boolean isNeutral,
            String team,
            @Nullable String addedEntry,
            boolean hasEditedPolicy) {
        public ColonyPlan with(String newTeam, boolean isPolicyEdited) {
            return new ColonyPlan(
                    name, policy, nature, cells, mirrorOf, isNeutral, newTeam, addedEntry, isPolicyEdited);
        }
    }

    /**
     * Cells that start together.
     *
     * @param species a place in the list, or {@link #NO_SPECIES}
     * @param marker the key of the map's legend that placed them, if one did
     */
    public record CellGroup(
            Placement placement, int species, @Nullable String marker) {}

    public record SpeciesPlan(String name, Nature nature) {}

    public record ObjectivePlan(double x, double y, double radius) {}

    public record FoodPlan(
            Placement placement,
            String kind,
            double amount,
            double radius,
            int seats,
            double regrowth,
            boolean mirror) {
        /** One such base, at a point and with an amount. */
        public FoodPlan at(double x, double y, double units) {
            return new FoodPlan(Placement.at(x, y), kind, units, radius, seats, regrowth, false);
        }

        public double total() {
            return placement.total() * (mirror ? 2 : 1);
        }
    }

    public record Stop(double seconds, StopWhen when) {}

    Blueprint with(Additions newAdditions, List<String> newWarnings) {
        return new Blueprint(
                name,
                seed,
                arena,
                terrain,
                species,
                colonies,
                food,
                objectives,
                stop,
                common,
                newAdditions,
                newWarnings);
    }

    /** With what edits can change. */
    public Blueprint edited(TerrainGrid newTerrain, List<ColonyPlan> newColonies) {
        return new Blueprint(
                name,
                seed,
                arena,
                newTerrain,
                species,
                List.copyOf(newColonies),
                food,
                objectives,
                stop,
                common,
                additions,
                warnings);
    }

    public VariablePlans.Both variables() {
        return declared().variables();
    }

    public Declarations declared() {
        return additions.declared();
    }

    public List<String> colonyNames() {
        return colonies.stream().map(ColonyPlan::name).toList();
    }

    public List<String> speciesNames() {
        return species.stream().map(SpeciesPlan::name).toList();
    }

    /** A bit for each colony of a team. */
    public long membersOf(String team) {
        long members = 0;
        for (int colony = 0; colony < colonies.size(); colony++) {
            members |= colonies.get(colony).team().equals(team) ? 1L << colony : 0;
        }
        return members;
    }

    /** A team that has a colony's name always has that colony, so a colony's name stands for its team wherever it is. */
    public String teamMeantBy(String teamOrColony) {
        int colony = indexOf(teamOrColony);
        return colony < 0 ? teamOrColony : colonies.get(colony).team();
    }

    /** As {@link #teamMeantBy}, for a name that a user gave. */
    public String requireTeam(String teamOrColony) {
        if (membersOf(teamMeantBy(requireNonNull(teamOrColony, "team"))) == 0) {
            List<String> names = Stream.concat(colonies.stream().map(ColonyPlan::team), colonyNames().stream())
                    .distinct()
                    .toList();
            throw new InvalidInputException(Words.unknown("team or colony", teamOrColony, names));
        }
        return teamMeantBy(teamOrColony);
    }

    public Nature natureOf(int colony, int speciesIndex) {
        Nature own = colonies.get(colony).nature();
        return speciesIndex == NO_SPECIES
                ? own
                : own.under(species.get(speciesIndex).nature());
    }

    /** Every layer that a cell's nature can be made of. */
    public Stream<Nature> natures() {
        return Stream.concat(
                colonies.stream().map(ColonyPlan::nature), species.stream().map(SpeciesPlan::nature));
    }

    /** As {@link #natures}, with those of the colonies that the schedule adds. */
    public Stream<Nature> allNatures() {
        return Stream.concat(natures(), additions.scheduledColonies().stream().map(ColonyPlan::nature));
    }

    /** Whether the scenario can give a cell a death rate. Its rules might. */
    public boolean mayHaveDeathRate() {
        return !additions.rules().isEmpty()
                || allNatures().anyMatch(nature -> nature.mayHave(Trait.DEATH_RATE))
                || additions.schedule().stream()
                        .anyMatch(entry ->
                                entry.edit() instanceof EditPlan.SetTrait set && set.trait() == Trait.DEATH_RATE);
    }

    /** The place of a species in the list, for a name that a user gave. */
    public int requireSpecies(String name) {
        List<String> names = speciesNames();
        return names.indexOf(Problems.checkKnown("species", name, names));
    }

    /** The place of a colony in the list, or -1. */
    public int indexOf(String colony) {
        for (int index = 0; index < colonies.size(); index++) {
            if (colonies.get(index).name().equals(colony)) {
                return index;
            }
        }
        return -1;
    }

    /** As {@link #indexOf}, for a name that a user gave. */
    public int requireColony(String colony) {
        int index = indexOf(requireNonNull(colony, "colony"));
        if (index < 0) {
            throw new InvalidInputException(Words.unknown("colony", colony, colonyNames()));
        }
        return index;
    }
}
