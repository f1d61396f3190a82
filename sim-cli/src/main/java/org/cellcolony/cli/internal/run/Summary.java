package org.cellcolony.cli.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.cli.internal.output.Phrases;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.StopReason;

/** What a person reads at the end of a run. */
final class Summary {
    private Summary() {}

    static String of(World world, String label, History history, TraitMeans means) {
        String name =
                world.scenario().name().isEmpty() ? label : world.scenario().name();
        return Phrases.visible(name) + ", seed " + world.seed() + "\n"
                + ending(world) + " " + verdict(world) + "\n\n"
                + Chart.of(world, history) + "\n"
                + table(world, history) + "\n"
                + means.table()
                + holdings(world)
                + refusals(world)
                + worldMeasures(world) + "Hash: " + world.hash() + "\n";
    }

    private static String ending(World world) {
        String event = switch (world.stopReason().orElseThrow()) {
            case TIME -> "Time was up";
            case EXTINCTION -> world.population() == 0 ? "No cell was left" : "Only neutral cells were left";
            case LAST_COLONY -> "One colony was left";
            case OBJECTIVES -> "One colony held most of the objectives";
            case MAX_CELLS -> "The world reached its limit of cells (world.maxCells)";
        };
        return event + " after " + Words.of(world.seconds()) + " s (" + Words.count(world.tick(), "tick", "ticks")
                + ").";
    }

    private static String verdict(World world) {
        String merit = world.stopReason().orElseThrow() == StopReason.OBJECTIVES
                ? "which took them"
                : world.winner().filter(winner -> winner.population() > 0).isPresent()
                        ? "the largest"
                        : "the last to die";
        return world.winner()
                .map(winner -> "Winner: " + Phrases.name(winner) + ", " + merit + ".")
                .orElse("It is a tie.");
    }

    private static String table(World world, History history) {
        Measures measures = Measures.of(world.scenario());
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("colony", "peak", measures.colonyMeasureNames().stream()));
        for (Colony colony : world.colonies()) {
            rows.add(row(
                    Phrases.name(colony) + (colony.isNeutral() ? " (neutral)" : ""),
                    Words.grouped(history.peak(colony)),
                    measures.valuesOf(colony).values().stream().map(Phrases::measure)));
        }
        return Phrases.table(rows);
    }

    private static List<String> row(String name, String peak, Stream<String> measures) {
        return Stream.concat(Stream.of(name, peak), measures).toList();
    }

    private static String worldMeasures(World world) {
        StringBuilder text = new StringBuilder();
        Measures.of(world.scenario()).valuesOf(world).forEach((name, value) -> {
            // Less than a unit of food is no meal.
            text.append(
                            name.equals("food")
                                    ? "Food left: " + Words.grouped(Math.floor(value))
                                    : name + ": " + Phrases.measure(value))
                    .append(". ");
        });
        return text.toString();
    }

    private static String holdings(World world) {
        List<String> shares = Stream.concat(
                        world.colonies().stream().map(Optional::of), Stream.of(Optional.<Colony>empty()))
                .filter(holder -> countHeld(world, holder) > 0)
                .map(holder -> holder.map(Phrases::name).orElse("nobody") + " holds "
                        + Words.grouped(countHeld(world, holder)))
                .toList();
        return shares.isEmpty() ? "" : "Objectives: " + String.join(", ", shares) + ".\n";
    }

    private static long countHeld(World world, Optional<Colony> holder) {
        return world.objectives().stream()
                .filter(objective -> objective.holder().equals(holder))
                .count();
    }

    private static String refusals(World world) {
        return world.colonies().stream()
                .filter(colony -> colony.impossibleIntentions() > 0)
                .map(colony -> "The policy of " + Phrases.name(colony) + " formed "
                        + Words.count(colony.impossibleIntentions(), "impossible intention", "impossible intentions")
                        + ".\n")
                .collect(Collectors.joining());
    }
}
