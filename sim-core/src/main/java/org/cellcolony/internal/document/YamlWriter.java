package org.cellcolony.internal.document;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.emitter.Emitter;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes nodes as YAML: a line for each key and item, except that a list of numbers stays on one. */
final class YamlWriter {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setSplitLines(false)
            .build();
    private static final ImplicitTuple NO_TAG = new ImplicitTuple(true, true);

    /** Words that are no text to YAML 1.2, or to the YAML 1.1 of many other tools. */
    private static final Pattern RESERVED = Pattern.compile("(?i)null|true|false|yes|no|on|off");

    /** Half of a character, which the emitter would join to whatever follows it. No file can hold one. */
    private static final Pattern HIGH_SURROGATE_ALONE = Pattern.compile("[\\x{D800}-\\x{DBFF}]");

    private final StringBuilder text = new StringBuilder();
    private final Emitter emitter = new Emitter(SETTINGS, new StreamDataWriter() {
        @Override
        public void write(String part) {
            text.append(part);
        }

        @Override
        public void write(String part, int start, int length) {
            text.append(part, start, start + length);
        }
    });

    private YamlWriter() {}

    static String write(Node document) {
        YamlWriter writer = new YamlWriter();
        writer.emitter.emit(new StreamStartEvent());
        writer.emitter.emit(new DocumentStartEvent(false, Optional.empty(), Map.of()));
        writer.writeNode(document);
        writer.emitter.emit(new DocumentEndEvent(false));
        writer.emitter.emit(new StreamEndEvent());
        return writer.text.toString();
    }

    private void writeNode(Node node) {
        if (node instanceof Node.Mapping mapping) {
            emitter.emit(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
            mapping.entries().forEach((key, value) -> {
                writeText(key);
                writeNode(value);
            });
            emitter.emit(new MappingEndEvent());
        } else if (node instanceof Node.Sequence list) {
            FlowStyle style = list.items().stream().allMatch(YamlWriter::isLiteral) ? FlowStyle.FLOW : FlowStyle.BLOCK;
            emitter.emit(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style));
            list.items().forEach(this::writeNode);
            emitter.emit(new SequenceEndEvent());
        } else {
            writeScalar((Node.Scalar) node);
        }
    }

    private void writeScalar(Node.Scalar scalar) {
        if (scalar.kind() == Node.Kind.NULL) {
            emit("null", ScalarStyle.PLAIN);
        } else if (isLiteral(scalar)) {
            emit(scalar.text(), ScalarStyle.PLAIN);
        } else {
            writeText(scalar.text());
        }
    }

    private static boolean isLiteral(Node node) {
        return node instanceof Node.Scalar scalar
                && scalar.kind() == Node.Kind.LITERAL
                && YamlTokens.kindOfPlain(scalar.text()) == Node.Kind.LITERAL;
    }

    private void writeText(String value) {
        emit(HIGH_SURROGATE_ALONE.matcher(value).replaceAll("\uFFFD"), styleOf(value));
    }

    /** Chooses by what the text would be taken for. The emitter adds quotes where the syntax needs them. */
    private static ScalarStyle styleOf(String value) {
        if (value.isEmpty() || value.codePoints().anyMatch(each -> each != '\n' && OddCharacters.isInvisible(each))) {
            return ScalarStyle.DOUBLE_QUOTED;
        }
        if (value.contains("\n")) {
            return ScalarStyle.LITERAL;
        }
        boolean isWord = Character.isLetter(value.codePointAt(0))
                && !RESERVED.matcher(value).matches();
        return isWord ? ScalarStyle.PLAIN : ScalarStyle.DOUBLE_QUOTED;
    }

    private void emit(String value, ScalarStyle style) {
        emitter.emit(new ScalarEvent(Optional.empty(), Optional.empty(), NO_TAG, value, style));
    }
}
