package org.cellcolony.cli;

import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Words;

/** The object that {@code --json} prints. It is the same on every machine, so it holds no timing. */
final class ResultJson {
    private ResultJson() {}

    static String of(World world) {
        Draft result = new Draft();
        result.set("seed", world.seed());
        result.set("ticks", world.tick());
        result.set("seconds", world.seconds());
        result.set("cellSteps", world.cellSteps());
        result.set("hash", world.hash());
        result.set("stopReason", world.stopReason().orElseThrow());
        result.set(
                "winner",
                world.winner()
                        .map(winner -> Node.of(winner.name()))
                        .orElse(new Node.Scalar(Origin.CODE, "", Node.Kind.NULL)));
        result.set("food", world.foodLeft());
        for (Colony colony : world.colonies()) {
            Draft entry = new Draft();
            entry.set("name", colony.name());
            for (Counter counter : Counter.values()) {
                entry.set(Words.of(counter), counter.of(colony));
            }
            entry.set("splits", colony.splits());
            entry.set("impossibleIntentions", colony.impossibleIntentions());
            result.add("colonies", entry);
        }
        return DocumentWriter.toJson(result.toNode());
    }
}
