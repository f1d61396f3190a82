package org.cellcolony.cli.internal.sweep;

import java.nio.file.Path;
import java.util.List;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepResult;

/** What the commands say about a plan and about a finished sweep. */
public final class SweepText {
    private SweepText() {}

    public static String check(String name, SweepPlan plan, List<String> warnings, boolean allowCode) {
        StringBuilder text = new StringBuilder(name + " is a valid plan: " + size(plan) + ".\n");
        warnings.forEach(warning -> text.append("Warning: ").append(warning).append('\n'));
        if (!allowCode) {
            plan.code()
                    .forEach(code -> text.append("It plays the code ")
                            .append(Words.quote(code))
                            .append(", which was not checked and runs only with --allow-code.\n"));
        } else {
            Sweep.builder(plan).allowCode(true).build().checkCode();
        }
        return text.toString();
    }

    static String summary(SweepPlan plan, SweepResult result, Path folder) {
        return size(plan) + ": " + result + ".\nThe tables are in " + folder + ", and the charts in "
                + folder.resolve("report.html") + ".\n";
    }

    static String json(SweepPlan plan, SweepResult result) {
        Draft json = new Draft();
        json.set("points", plan.points());
        json.set("replicates", plan.replicates());
        json.set("runs", plan.runs());
        json.set("ok", result.ok());
        json.set("failed", result.failed());
        json.set("invalid", result.invalid());
        json.set("timeout", result.timedOut());
        return DocumentWriter.toJson(json.toNode());
    }

    private static String size(SweepPlan plan) {
        return Words.count(plan.points(), "point", "points") + " × "
                + Words.count(plan.replicates(), "replicate", "replicates") + " = "
                + Words.count(plan.runs(), "run", "runs");
    }
}
