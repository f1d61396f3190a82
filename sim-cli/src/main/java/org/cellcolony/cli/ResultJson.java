package org.cellcolony.cli;

import java.util.List;
import java.util.Optional;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.cli.internal.Counter;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/** The object that {@code --json} prints. It is the same on every machine, so it holds no timing. */
final class ResultJson {
    private static final Node NULL = new Node.Scalar(Origin.CODE, "", Node.Kind.NULL);

    private ResultJson() {}

    static String of(World world) {
        Draft result = new Draft();
        result.set("seed", world.seed());
        result.set("ticks", world.tick());
        result.set("seconds", world.seconds());
        result.set("cellSteps", world.cellSteps());
        result.set("hash", world.hash());
        result.set("stopReason", world.stopReason().orElseThrow());
        result.set("winner", nameOf(world.winner()));
        result.set("food", world.foodLeft());
        world.objectives().forEach(objective -> result.add("objectives", nameOf(objective.holder())));
        List<Trait> traits = world.scenario().heritableTraits();
        world.colonies().forEach(colony -> result.add("colonies", entryOf(colony, traits)));
        return DocumentWriter.toJson(result.toNode());
    }

    private static Node nameOf(Optional<Colony> colony) {
        return colony.map(present -> Node.of(present.name())).orElse(NULL);
    }

    private static Draft entryOf(Colony colony, List<Trait> traits) {
        Draft entry = new Draft();
        entry.set("name", colony.name());
        for (Counter counter : Counter.values()) {
            entry.set(Words.of(counter), counter.of(colony));
        }
        entry.set("splits", colony.splits());
        entry.set("impossibleIntentions", colony.impossibleIntentions());
        if (!traits.isEmpty()) {
            entry.set("means", colony.population() == 0 ? NULL : meansOf(colony, traits));
        }
        return entry;
    }

    private static Node meansOf(Colony colony, List<Trait> traits) {
        Draft means = new Draft();
        traits.forEach(trait -> means.set(trait.key(), colony.mean(trait).orElseThrow()));
        return means.toNode();
    }
}
