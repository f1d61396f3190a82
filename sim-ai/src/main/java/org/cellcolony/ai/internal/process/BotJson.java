package org.cellcolony.ai.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.internal.document.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An object that a bot wrote. Whatever is wrong with it is a {@link PolicyFault} that says where. */
record BotJson(JsonNode node, String where) {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            // Python writes these, and the world then says what was impossible.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    static BotJson parse(byte[] line, String where) {
        try {
            JsonNode node = MAPPER.readTree(line);
            if (node.isObject()) {
                return new BotJson(node, where);
            }
        } catch (JacksonException notJson) {
            // The line itself says more than the parser's message would.
        }
        throw new PolicyFault("wrote nonsense (" + Words.quote(new String(line, UTF_8).strip())
                + " is no JSON object; only answers belong on standard output)");
    }

    PolicyFault fault(String what) {
        return new PolicyFault("wrote nonsense (in " + where + ", " + what + ")");
    }

    void allowOnly(List<String> keys) {
        for (String key : node.propertyNames()) {
            if (!keys.contains(key)) {
                throw fault(Words.unknown("key", key, keys));
            }
        }
    }

    /** Null counts as missing. */
    boolean has(String key) {
        return node.hasNonNull(key);
    }

    double number(String key) {
        return number(key, node.path(key));
    }

    double number(String key, JsonNode value) {
        return checked(key, value, value.isNumber(), "a number").numberValue().doubleValue();
    }

    long whole(String key) {
        JsonNode value = node.path(key);
        return checked(key, value, value.isNumber() && value.canConvertToLong(), "a whole number")
                .longValue();
    }

    String text(String key, JsonNode value) {
        return checked(key, value, value.isString(), "text").stringValue();
    }

    /** Empty if the key is missing. */
    Collection<JsonNode> list(String key) {
        return has(key)
                ? checked(key, node.path(key), node.path(key).isArray(), "a list")
                        .values()
                : List.of();
    }

    /** Of an object of numbers. None if the key is missing. */
    void forEachNumber(String key, BiConsumer<String, Double> action) {
        if (has(key)) {
            checked(key, node.path(key), node.path(key).isObject(), "an object")
                    .forEachEntry((name, value) -> action.accept(name, number(key + "." + name, value)));
        }
    }

    JsonNode checked(String key, JsonNode value, boolean isRight, String expected) {
        if (!isRight) {
            throw fault(Words.quote(key)
                    + (value.isMissingNode()
                            ? " is missing"
                            : " must be " + expected + ", not " + Words.quote(value.toString())));
        }
        return value;
    }
}
