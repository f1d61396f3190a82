package org.cellcolony.internal.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Trait;

/** The JSON Schema of scenario files: the template beside this class, with the traits filled in from {@link Trait}. */
public final class ScenarioSchema {
    private ScenarioSchema() {}

    public static String text() {
        String properties =
                Stream.of(Trait.values()).map(ScenarioSchema::property).collect(Collectors.joining(",\n        "));
        String mutable = Stream.of(Trait.values())
                .filter(trait -> trait != Trait.FLIGHT)
                .map(trait -> quoted(trait.key()))
                .collect(Collectors.joining(", "));
        return template().replace("\"EACH TRAIT\": {}", properties).replace("\"EACH MUTABLE TRAIT\"", mutable);
    }

    private static String property(Trait trait) {
        String values = trait == Trait.FLIGHT
                ? "\"enum\": [true, false, 0, 1], \"default\": false"
                : "\"type\": " + quoted(trait.isWhole() ? "integer" : "number")
                        + ", \"minimum\": " + Words.of(trait.min())
                        + ", \"maximum\": " + Words.of(trait.max())
                        + ", \"default\": " + Words.of(trait.defaultValue());
        return quoted(trait.key()) + ": {\"description\": " + quoted(trait.description()) + ", " + values + "}";
    }

    private static String quoted(String text) {
        return DocumentWriter.toCompactJson(Node.of(text));
    }

    private static String template() {
        return new String(InputFiles.resource(ScenarioSchema.class, "schema-template.json"), UTF_8);
    }
}
