package org.cellcolony.cli.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;

/** The object that {@code --json} prints. It is the same on every machine, so it holds no timing. */
final class ResultJson {
    private static final Node NULL = new Node.Scalar(Origin.CODE, "", Node.Kind.NULL);

    private ResultJson() {}

    static String of(World world, Measures measures) {
        Draft result = new Draft();
        result.set("seed", world.seed());
        result.set("ticks", world.tick());
        result.set("seconds", world.seconds());
        result.set("cellSteps", world.cellSteps());
        result.set("hash", world.hash());
        result.set("stopReason", world.stopReason().orElseThrow());
        world.ending().ifPresent(reason -> result.set("ending", reason));
        result.set("winner", nameOf(world.winner()));
        boolean hasTeams =
                world.colonies().stream().anyMatch(colony -> !colony.team().equals(colony.name()));
        if (hasTeams) {
            result.set("winners", world.winners().stream().map(Colony::name).toList());
        }
        Map<String, Double> values = new LinkedHashMap<>(measures.valuesOf(world));
        Map<String, Double> own = new LinkedHashMap<>();
        world.scenario()
                .measures()
                .forEach(name -> own.put(name, requireNonNull(values.remove(Measures.nameOfOwn(name)))));
        set(result, values);
        if (!own.isEmpty()) {
            set(result.section("measures"), own);
        }
        world.worldVariables().forEach(name -> result.section("variables").set(name, world.variable(name)));
        world.objectives().forEach(objective -> result.add("objectives", nameOf(objective.holder())));

        world.colonies().forEach(colony -> result.add("colonies", entryOf(colony, hasTeams, measures)));
        return DocumentWriter.toJson(result.toNode());
    }

    private static Node nameOf(Optional<Colony> colony) {
        return colony.map(present -> Node.of(present.name())).orElse(NULL);
    }

    private static Draft entryOf(Colony colony, boolean hasTeams, Measures measures) {
        Draft entry = new Draft();
        entry.set("name", colony.name());
        if (hasTeams) {
            entry.set("team", colony.team());
        }
        set(entry, measures.valuesOf(colony));
        // An edit of the host or a log can bring a death rate into a scenario whose measures lack it.
        if (colony.chanceDeaths() > 0) {
            entry.set("chanceDeaths", colony.chanceDeaths());
        }
        entry.set("splits", colony.splits());
        entry.set("impossibleIntentions", colony.impossibleIntentions());
        if (!measures.meanNames().isEmpty()) {
            entry.set("means", colony.population() == 0 ? NULL : meansOf(colony, measures));
        }
        return entry;
    }

    private static void set(Draft object, Map<String, Double> values) {
        values.forEach((name, value) -> object.set(name, numberOf(value)));
    }

    private static Node numberOf(double value) {
        return Double.isNaN(value) ? NULL : Node.of(value);
    }

    private static Node meansOf(Colony colony, Measures measures) {
        Draft means = new Draft();
        measures.meansOf(colony).forEach((measure, mean) -> means.set(TraitMeans.nameIn(measure), numberOf(mean)));
        return means.toNode();
    }
}
