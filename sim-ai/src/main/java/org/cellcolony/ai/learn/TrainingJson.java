package org.cellcolony.ai.learn;

import java.util.function.Function;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.json.JsonMapper;

/** What the files of networks and checkpoints share. */
final class TrainingJson {
    static final Range POSITIVE = Range.whole(1, Integer.MAX_VALUE);

    private static final Range ANY = Range.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** The fast writer spells a number alike on every JDK. */
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private TrainingJson() {}

    /** Keeps each list of numbers on one line. */
    static String write(Object value) {
        DefaultPrettyPrinter lines = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return MAPPER.writer().with(lines).writeValueAsString(value) + "\n";
    }

    /** Takes the name by which errors refer to the file. */
    static <T> T read(byte[] bytes, String name, Function<Section, T> reader) {
        return Problems.readOrThrowFirst(DocumentParser.parseJson(bytes, name), reader);
    }

    /** A number that a float can hold. */
    static double finite(Value value) {
        double number = value.number(ANY, 0);
        if (!Float.isFinite((float) number)) {
            value.reject("expected a finite number");
        }
        return number;
    }

    /** Refuses at once another kind of file, and a newer format. Keys that the reader does not know are let be. */
    static void checkKind(Section root, String kind, int newestFormat) {
        if (!root.text("kind", "").equals(kind)) {
            throw root.fatal("this is not a " + kind + " from 'colony train'");
        }
        root.require("format");
        root.checkFormat(newestFormat);
        root.ignoreKeys(key -> true);
    }
}
