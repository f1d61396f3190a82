package org.cellcolony.cli.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    /** From here on, a total is shown to the unit, since four digits would hide what the cells took. */
    private static final double LARGE_TOTAL = 1000;

    private Summary() {}

    static String of(World world, String label, History history, TraitMeans means, Measures measures) {
        String name =
                world.scenario().name().isEmpty() ? label : world.scenario().name();
        return Phrases.visible(name) + ", seed " + world.seed() + "\n"
                + ending(world) + (hasVerdict(world) ? " " + verdict(world) : "") + "\n\n"
                + Chart.of(world, history) + "\n"
                + table(world, history, measures) + "\n"
                + means.table()
                + holdings(world)
                + refusals(world)
                + worldMeasures(world, measures) + "Hash: " + world.hash() + "\n";
    }

    private static String ending(World world) {
        String side = world.winners().size() > 1 ? "team" : "colony";
        String event = switch (world.stopReason().orElseThrow()) {
            case TIME -> "Time was up";
            case EXTINCTION -> world.population() == 0 ? "No cell was left" : "Only neutral cells were left";
            case LAST_COLONY -> "One " + side + " was left";
            case OBJECTIVES -> "One " + side + " held most of the objectives";
            case RULE ->
                "A rule ended the run (" + Phrases.visible(world.ending().orElseThrow()) + ")";
            case MAX_CELLS -> "The world reached its limit of cells (world.maxCells)";
        };
        return event + " after " + Words.of(world.seconds()) + " s (" + Words.count(world.tick(), "tick", "ticks")
                + ").";
    }

    /** With nobody to beat, there is no winner to name, unless the objectives were the goal. */
    private static boolean hasVerdict(World world) {
        return world.stopReason().orElseThrow() == StopReason.OBJECTIVES
                || world.colonies().stream()
                                .filter(colony -> !colony.isNeutral())
                                .map(Colony::team)
                                .distinct()
                                .count()
                        > 1;
    }

    private static String verdict(World world) {
        List<Colony> winners = world.winners();
        String merit = switch (world.stopReason().orElseThrow()) {
            case RULE -> "";
            case OBJECTIVES -> ", which took them";
            default ->
                winners.stream().anyMatch(winner -> winner.population() > 0) ? ", the largest" : ", the last to die";
        };
        if (winners.isEmpty()) {
            return "It is a tie.";
        }
        String names = winners.stream().map(Phrases::name).collect(Collectors.joining(", "));
        return "Winner: "
                + (winners.size() == 1
                        ? names
                        : "team " + Phrases.visible(winners.get(0).team()) + " (" + names + ")") + merit + ".";
    }

    private static String table(World world, History history, Measures measures) {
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

    /** The scenario's own get a table, and the rest start the last line. */
    private static String worldMeasures(World world, Measures measures) {
        Map<String, Double> values = new LinkedHashMap<>(measures.valuesOf(world));
        List<List<String>> own = new ArrayList<>(List.of(List.of("measure", "value")));
        for (String name : world.scenario().measures()) {
            own.add(List.of(name, Phrases.measure(requireNonNull(values.remove(Measures.nameOfOwn(name))))));
        }
        StringBuilder text = new StringBuilder(own.size() > 1 ? Phrases.table(own) + "\n" : "");
        values.forEach((name, value) -> {
            // Less than a unit of food is no meal.
            text.append(
                            name.equals("food")
                                    ? "Food left: " + Words.grouped(Math.floor(value))
                                    : name + ": " + Phrases.measure(value < LARGE_TOTAL ? value : Math.rint(value)))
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
                        + ":\n" + reasons(world, colony))
                .collect(Collectors.joining());
    }

    private static String reasons(World world, Colony colony) {
        Map<String, Long> counts = new LinkedHashMap<>();
        world.impossibleReasons(colony.name())
                .forEach((reason, count) -> counts.put("to " + reason.description(), count));
        counts.put(
                "before the snapshot",
                colony.impossibleIntentions()
                        - counts.values().stream().mapToLong(count -> count).sum());
        int width = Words.grouped(colony.impossibleIntentions()).length();
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 0)
                .map(count -> String.format(Locale.ROOT, "  %," + width + "d %s\n", count.getValue(), count.getKey()))
                .collect(Collectors.joining());
    }
}
