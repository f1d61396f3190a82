package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Finds what a scenario says of fields, diets and genes that is allowed, but can hardly work as meant. */
final class EcologyWarnings {
    /** A field's squares may cover this share more or less than the world. */
    private static final double MOST_MISFIT = 0.02;

    /** About a tenth of a second's work. */
    private static final double MOST_SQUARE_STEPS = 1e8;

    /** A hundred billionths, which rounding can change by half a percent. */
    private static final double LEAST_AMOUNT = 1e-7;

    /** Cells of one colony and species that the world starts with. */
    private record Kind(
            Blueprint.ColonyPlan colony, @Nullable String species, Nature nature) {
        String describe() {
            return "the cells of " + Words.quote(colony.name())
                    + (species == null ? "" : " of the species " + Words.quote(species));
        }
    }

    private final Blueprint blueprint;
    private final List<Kind> kinds;
    private final List<String> warnings = new ArrayList<>();

    private EcologyWarnings(Blueprint blueprint) {
        this.blueprint = blueprint;
        kinds = blueprint.colonies().stream().flatMap(this::kindsOf).toList();
    }

    /** Takes a sound scenario. */
    static Stream<String> of(Blueprint blueprint, PolicyCatalog catalog) {
        EcologyWarnings search = new EcologyWarnings(blueprint);
        blueprint.declared().fields().forEach(search::checkField);
        blueprint.colonies().forEach(colony -> search.checkGenes(colony, catalog));
        search.kinds.forEach(search::checkUptake);
        boolean mayGetOtherCells = search.kinds.isEmpty()
                || !blueprint.additions().rules().isEmpty()
                || blueprint.additions().schedule().stream()
                        .anyMatch(entry -> entry.colonyReinforced().isPresent());
        if (!mayGetOtherCells) {
            search.kinds.forEach(search::checkPrey);
            blueprint.food().stream().map(Blueprint.FoodPlan::kind).distinct().forEach(search::checkFood);
        }
        return search.warnings.stream();
    }

    private Stream<Kind> kindsOf(Blueprint.ColonyPlan colony) {
        Stream<Blueprint.ColonyPlan> sources = Stream.concat(
                Stream.of(colony),
                blueprint.colonies().stream().filter(other -> other.name().equals(colony.mirrorOf())));
        return sources.flatMap(source -> source.cells().stream())
                .map(Blueprint.CellGroup::species)
                .distinct()
                .map(species -> new Kind(
                        colony,
                        species == Blueprint.NO_SPECIES
                                ? null
                                : blueprint.species().get(species).name(),
                        blueprint.natureOf(blueprint.indexOf(colony.name()), species)));
    }

    private void checkField(FieldPlan field) {
        Blueprint.Arena arena = blueprint.arena();
        String name = "the field " + Words.quote(field.name());
        double area = field.mesh() * field.mesh();
        double covered = field.squares(arena) * area / (arena.width() * arena.height());
        if (Math.abs(covered - 1) > MOST_MISFIT) {
            warnings.add(
                    "the squares of " + name + " have " + Words.grouped(Math.round(100 * covered))
                            + "% of the world's area, and its amounts and concentrations are off by as much; give it a mesh that divides the world");
        }
        if (field.squares(arena) * field.substeps(arena) > MOST_SQUARE_STEPS) {
            warnings.add(name + " has " + Words.grouped(field.squares(arena)) + " squares and takes "
                    + Words.grouped(field.substeps(arena))
                    + " substeps a tick, which is slow; twice the mesh is 16 times as fast");
        }
        int place = blueprint.declared().fields().indexOf(field);
        Stream<Double> rates = Stream.concat(
                field.sources().stream().map(FieldPlan.Source::rate),
                blueprint.allNatures().flatMap(nature -> nature.exchange().ratesOf(place)));
        if (Stream.concat(Stream.of(field.concentration() * area), rates.map(rate -> rate * arena.tickSeconds()))
                .anyMatch(amount -> amount > 0 && amount < LEAST_AMOUNT)) {
            warnings.add(
                    name + " has amounts so small that rounding to billionths changes them; count in a smaller unit");
        }
    }

    private void checkGenes(Blueprint.ColonyPlan colony, PolicyCatalog catalog) {
        catalog.provider(colony.policy().name())
                .ifPresent(provider -> colony.nature().genes().keySet().stream()
                        .filter(blueprint.variables().ofCell()::isOnlyForGene)
                        .filter(gene -> provider.parameters().stream()
                                .noneMatch(parameter -> parameter.name().equals(gene)))
                        .forEach(gene -> warnings.add("the gene " + Words.quote(gene) + " of "
                                + Words.quote(colony.name()) + " has no effect, since the policy "
                                + Words.quote(colony.policy().name()) + " has no such parameter")));
    }

    private void checkUptake(Kind kind) {
        double mealsPerSecond = kind.nature.exchange().uptake().stream()
                .mapToDouble(uptake -> uptake.rate() * uptake.worth())
                .sum();
        boolean hasOtherFood = !blueprint.food().isEmpty() || kind.nature.diet().prey() != null;
        if (mealsPerSecond > 0
                && !hasOtherFood
                && mealsPerSecond * kind.nature.traits().getOrDefault(Trait.STARVE_AFTER, 0.0) < 1) {
            warnings.add(kind.describe()
                    + " starve before their uptake can make one meal; raise its rate or worth, or starveAfter");
        }
    }

    private void checkPrey(Kind hunter) {
        Map<String, Double> prey = hunter.nature.diet().prey();
        if (prey == null) {
            return;
        }
        List<Kind> listed = kinds.stream()
                .filter(kind -> prey.containsKey(kind.colony.name())
                        || (kind.species != null && prey.containsKey(kind.species)))
                .toList();
        if (!listed.isEmpty()
                && listed.stream().allMatch(kind -> kind.colony.team().equals(hunter.colony.team()))) {
            warnings.add(
                    hunter.describe()
                            + " have only allies as their prey, and no ally is ever prey; put those in a colony of another team");
        }
    }

    private void checkFood(String food) {
        if (kinds.stream().allMatch(kind -> kind.nature.diet().worthOf(food) == 0)) {
            warnings.add("no cell eats the bases of the kind " + Words.quote(food)
                    + "; give them another 'kind', or add theirs to a 'diet'");
        }
    }
}
