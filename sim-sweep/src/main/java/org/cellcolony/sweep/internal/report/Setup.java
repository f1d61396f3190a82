package org.cellcolony.sweep.internal.report;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.plan.Plan;
import org.cellcolony.sweep.internal.storage.Results;

/**
 * What a sweep ran, as its page shows it.
 *
 * @param scenario its name, which may be empty
 * @param seed as text, since JavaScript's numbers have only 53 bits
 * @param together empty if no keys vary together
 * @param scenarioText in YAML, before the plan's values
 */
record Setup(
        String scenario,
        String seed,
        List<Setting> set,
        List<Setting> vary,
        String together,
        String scenarioText,
        boolean isCut) {
    private static final int MOST_SETTINGS = 200;

    /** In code points. */
    private static final int LONGEST_SCENARIO = 100_000;

    record Setting(String key, String value) {}

    static Setup of(Results results) {
        Plan plan = results.plan();
        Map<String, Node> fixed = new LinkedHashMap<>(plan.fixed());
        if (!plan.measures().isEmpty()) {
            fixed.put("measures", Node.of(plan.measures()));
        }
        Map<String, Node> keys = plan.toNode().entries();
        Map<String, Node> varied = ((Node.Mapping) requireNonNull(keys.get("vary"))).entries();
        String whole = results.scenario().toYaml();
        String text = Words.cut(whole, LONGEST_SCENARIO);
        return new Setup(
                PageJson.clip(results.scenario().name()),
                Long.toString(plan.design().seed()),
                settings(fixed),
                settings(varied),
                PageJson.clip(Optional.ofNullable(keys.get("together"))
                        .map(DocumentWriter::toOneLine)
                        .orElse("")),
                text,
                !text.equals(whole) || Math.max(fixed.size(), varied.size()) > MOST_SETTINGS);
    }

    private static List<Setting> settings(Map<String, Node> values) {
        return values.entrySet().stream()
                .limit(MOST_SETTINGS)
                .map(entry -> new Setting(
                        PageJson.clip(entry.getKey()), PageJson.clip(DocumentWriter.toOneLine(entry.getValue()))))
                .toList();
    }
}
