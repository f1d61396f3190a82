package org.cellcolony.cli.internal.tune;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.ai.contest.Estimate;
import org.cellcolony.ai.contest.TuningResult;
import org.cellcolony.cli.internal.output.Estimates;
import org.cellcolony.cli.internal.output.Phrases;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;

/** What {@code tune} prints. */
final class TuneReport {
    private TuneReport() {}

    static String json(TuningResult result, String colony) {
        Draft json = new Draft();
        json.set("colony", colony);
        json.set("values", Node.of(result.values()));
        json.set("checkGames", result.checkGames());
        Estimates.set(json, "untuned", result.untuned());
        Estimates.set(json, "tuned", result.tuned());
        Estimates.set(json, "gain", result.gain());
        return DocumentWriter.toJson(json.toNode());
    }

    static String text(TuningResult result, String colony) {
        List<List<String>> values = new ArrayList<>();
        values.add(List.of("key", "best"));
        result.values().forEach((key, value) -> values.add(List.of(key, value.toString())));
        List<List<String>> check = List.of(
                List.of(
                        colony + " on " + Words.count(result.checkGames(), "fresh seed", "fresh seeds"),
                        "score",
                        "95% interval"),
                rowOf("untuned", result.untuned()),
                rowOf("tuned", result.tuned()),
                rowOf("gain", result.gain()));
        return Phrases.table(values) + "\n" + Phrases.table(check) + "\n" + verdict(result.gain()) + "\n";
    }

    private static List<String> rowOf(String name, Estimate share) {
        return List.of(name, Estimates.percent(share.value()), Estimates.percentInterval(share));
    }

    private static String verdict(Estimate gain) {
        if (gain.low95() > 0) {
            return "The tuned values are better.";
        }
        return gain.high95() < 0
                ? "The tuned values are worse than the scenario's own; widen the bounds, or raise --games."
                : "The check shows no clear difference; more --check-games would narrow the interval.";
    }
}
