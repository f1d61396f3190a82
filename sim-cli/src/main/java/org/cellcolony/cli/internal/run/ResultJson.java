package org.cellcolony.cli.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Colony;
import org.cellcolony.Measures;
import org.cellcolony.World;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.rules.Trait;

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
        List<Trait> traits = world.scenario().heritableTraits();
        world.colonies().forEach(colony -> result.add("colonies", entryOf(colony, hasTeams, measures, traits)));
        return DocumentWriter.toJson(result.toNode());
    }

    private static Node nameOf(Optional<Colony> colony) {
        return colony.map(present -> Node.of(present.name())).orElse(NULL);
    }

    private static Draft entryOf(Colony colony, boolean hasTeams, Measures measures, List<Trait> traits) {
        Draft entry = new Draft();
        entry.set("name", colony.name());
        if (hasTeams) {
            entry.set("team", colony.team());
        }
        set(entry, measures.valuesOf(colony));
        entry.set("splits", colony.splits());
        entry.set("impossibleIntentions", colony.impossibleIntentions());
        if (!traits.isEmpty()) {
            entry.set("means", colony.population() == 0 ? NULL : meansOf(colony, traits));
        }
        return entry;
    }

    private static void set(Draft object, Map<String, Double> values) {
        values.forEach((name, value) -> object.set(name, value.isNaN() ? NULL : Node.of(value.doubleValue())));
    }

    private static Node meansOf(Colony colony, List<Trait> traits) {
        Draft means = new Draft();
        traits.forEach(trait -> means.set(trait.key(), colony.mean(trait).orElseThrow()));
        return means.toNode();
    }
}
