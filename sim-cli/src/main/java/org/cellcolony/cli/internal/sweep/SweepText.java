package org.cellcolony.cli.internal.sweep;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cellcolony.cli.internal.output.Phrases;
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
        return size(plan) + ": " + result + ".\n" + endings(result) + "The tables are in " + folder
                + ", and the charts in " + folder.resolve("report.html") + ".\n";
    }

    private static String endings(SweepResult result) {
        if (result.ok() == 0) {
            return "";
        }
        String reasons = result.stopReasons().entrySet().stream()
                .map(count -> Words.grouped(count.getValue()) + " " + Words.of(count.getKey()))
                .collect(Collectors.joining(", ", "By stopReason: ", ".\n"));
        List<List<String>> wins = new ArrayList<>(List.of(List.of("colony", "decided wins", "wins on time")));
        result.winsOnTime()
                .forEach((colony, onTime) -> wins.add(List.of(
                        colony,
                        Words.grouped(requireNonNull(result.decidedWins().get(colony))),
                        Words.grouped(onTime))));
        return reasons
                + (wins.size() > 1
                        ? "\n" + Phrases.table(wins) + "Ties: " + Words.grouped(result.ties()) + ".\n\n"
                        : "");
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
        Draft reasons = json.section("stopReasons");
        result.stopReasons().forEach((reason, count) -> reasons.set(Words.of(reason), count));
        json.set("decidedWins", result.decidedWins());
        json.set("winsOnTime", result.winsOnTime());
        json.set("ties", result.ties());
        return DocumentWriter.toJson(json.toNode());
    }

    private static String size(SweepPlan plan) {
        return Words.count(plan.points(), "point", "points") + " × "
                + Words.count(plan.replicates(), "replicate", "replicates") + " = "
                + Words.count(plan.runs(), "run", "runs");
    }
}
