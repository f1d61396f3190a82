package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A value in a network's or a checkpoint's file, whose errors name the file and the key. */
record Json(JsonNode node, String file, String path) {
    /** The fast writer spells a number alike on every JDK. */
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    static Json parse(byte[] bytes, String file) {
        try {
            return new Json(MAPPER.readTree(bytes), file, "");
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new InvalidInputException(
                    file + line + ": this JSON is cut off or damaged: " + e.getOriginalMessage(), e);
        }
    }

    static String write(Object value) {
        DefaultPrettyPrinter lines = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return MAPPER.writer().with(lines).writeValueAsString(value) + "\n";
    }

    /** Refuses another kind of file, and a newer format. */
    void checkKind(String kind, int newestFormat) {
        if (!node.path("kind").toString().equals('"' + kind + '"')) {
            throw problem("this is not a " + kind + " from 'colony train'");
        }
        int format = get("format").whole(1, Integer.MAX_VALUE);
        if (format > newestFormat) {
            throw problem("format " + format + " is newer than this release, which reads up to " + newestFormat
                    + "; upgrade Cell Colony");
        }
    }

    Json get(String key) {
        if (!node.has(key)) {
            throw problem("'" + key + "' is missing");
        }
        return new Json(node.get(key), file, path.isEmpty() ? key : path + "." + key);
    }

    List<Json> items() {
        if (!node.isArray()) {
            throw problem("expected a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(index -> new Json(node.get(index), file, path + "." + index))
                .toList();
    }

    double number() {
        double number = node.asDouble(Double.NaN);
        if (node.isNull() || !(Math.abs(number) <= Float.MAX_VALUE)) {
            throw problem("expected a finite number");
        }
        return number;
    }

    int whole(int min, int max) {
        double number = number();
        if (number < min || number > max || number != Math.rint(number)) {
            throw problem("expected a whole number from " + min + " to " + max);
        }
        return (int) number;
    }

    InvalidInputException problem(String message) {
        return new InvalidInputException(file + ": " + (path.isEmpty() ? "" : path + ": ") + message);
    }
}
