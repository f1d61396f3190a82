package org.cellcolony.internal.document;

import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Writes nodes as text that reads back the same, with line feeds on every platform. */
public final class DocumentWriter {
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final JsonFactory JSON = new JsonFactory();

    private DocumentWriter() {}

    public static String toJson(Node node) {
        return write(node, new Indented()) + "\n";
    }

    /** JSON on one line, with no line feed after it. */
    public static String toCompactJson(Node node) {
        return write(node, ObjectWriteContext.empty());
    }

    public static String toYaml(Node node) {
        return YamlWriter.write(node);
    }

    private static String write(Node node, ObjectWriteContext context) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(context, text)) {
            write(node, out);
        }
        return text.toString();
    }

    private static void write(Node node, JsonGenerator out) {
        if (node instanceof Node.Mapping mapping) {
            out.writeStartObject();
            mapping.entries().forEach((key, value) -> write(value, out.writeName(key)));
            out.writeEndObject();
        } else if (node instanceof Node.Sequence list) {
            out.writeStartArray();
            list.items().forEach(item -> write(item, out));
            out.writeEndArray();
        } else {
            writeScalar((Node.Scalar) node, out);
        }
    }

    private static void writeScalar(Node.Scalar scalar, JsonGenerator out) {
        String text = scalar.text();
        boolean isLiteral = scalar.kind() == Node.Kind.LITERAL;
        if (scalar.kind() == Node.Kind.NULL) {
            out.writeNull();
        } else if (isLiteral && JSON_NUMBER.matcher(text).matches()) {
            out.writeNumber(text);
        } else if (isLiteral && (text.equals("true") || text.equals("false"))) {
            out.writeBoolean(text.equals("true"));
        } else {
            out.writeString(text);
        }
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators separators =
                    Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }

    /** For people to read: as one would type it in YAML, but with no quotes, and with 6 for 6.0. */
    public static String toOneLine(Node node) {
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(DocumentWriter::toOneLine).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node instanceof Node.Mapping mapping) {
            return mapping.entries().entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + toOneLine(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return ((Node.Scalar) node).text().replaceFirst("^(-?\\d+)(?:\\.0*|(\\.\\d*[1-9])0+)$", "$1$2");
    }
}
