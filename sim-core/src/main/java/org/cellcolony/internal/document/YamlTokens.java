package org.cellcolony.internal.document;

import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** YAML 1.2, with its core schema. */
final class YamlTokens implements Tokens {
    /** The scanner copies its whole window at each refill, so a small buffer makes a long line quadratic. */
    private static final int LARGEST_BUFFER = 1 << 18;

    private static final ScalarResolver CORE_SCHEMA = new CoreSchema().getScalarResolver();

    private final String text;
    private final StreamReader reader;
    private final Parser parser;

    YamlTokens(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.min(text.length() + 2, LARGEST_BUFFER))
                .build();
        this.text = text;
        reader = new StreamReader(settings, text);
        parser = new ParserImpl(settings, reader);
    }

    /** What text stands for when it has no quotes and no tag. */
    static Node.Kind kindOfPlain(String text) {
        return kindOf(CORE_SCHEMA.resolve(text, true));
    }

    private static Node.Kind kindOf(Tag tag) {
        if (tag.equals(Tag.NULL)) {
            return Node.Kind.NULL;
        }
        boolean isLiteral = tag.equals(Tag.INT) || tag.equals(Tag.FLOAT) || tag.equals(Tag.BOOL);
        return isLiteral ? Node.Kind.LITERAL : Node.Kind.TEXT;
    }

    @Override
    public Token next() {
        try {
            return read();
        } catch (MarkedYamlEngineException e) {
            String complaint = e.getProblem();
            throw new Malformed(
                    e.getProblemMark().map(Mark::getLine).orElse(reader.getLine()) + 1,
                    complaint,
                    complaint.contains("stream end") || complaint.contains("end of stream"));
        } catch (ReaderException e) {
            throw forbidden(e.getCodePoint());
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The second comes from an escape that names no character.
            throw new Malformed(reader.getLine() + 1, String.valueOf(e.getMessage()), false);
        }
    }

    /** The parser checks a whole buffer ahead of its place, and so cannot tell the line. */
    private Malformed forbidden(int character) {
        long linesBefore = text.codePoints()
                .takeWhile(each -> each != character)
                .filter(each -> each == '\n')
                .count();
        return new Malformed(
                1 + (int) linesBefore, "YAML does not allow " + OddCharacters.name(character) + "; delete it", false);
    }

    private Token read() {
        Event event = parser.next();
        Mark mark = event.getStartMark().orElseThrow();
        int line = mark.getLine() + 1;
        return switch (event.getEventId()) {
            case MappingStart -> Token.of(Token.Type.MAPPING, line, anchorOf(event));
            case SequenceStart -> Token.of(Token.Type.LIST, line, anchorOf(event));
            case MappingEnd, SequenceEnd -> Token.of(Token.Type.END, line, null);
            case Scalar -> scalar((ScalarEvent) event, mark);
            case Alias ->
                new Token(
                        Token.Type.ALIAS, line, ((AliasEvent) event).getAlias().getValue(), Node.Kind.TEXT, null, -1);
            case StreamEnd -> Token.of(Token.Type.END_OF_TEXT, line, null);
            case StreamStart, DocumentStart, DocumentEnd, Comment -> read();
        };
    }

    private static Token scalar(ScalarEvent scalar, Mark mark) {
        String value = scalar.getValue();
        Node.Kind kind = scalar.getTag()
                .map(tag -> kindOf(new Tag(tag)))
                .orElseGet(() -> scalar.isPlain() ? kindOfPlain(value) : Node.Kind.TEXT);
        int start = scalar.isPlain() ? mark.getIndex() : -1;
        return new Token(Token.Type.SCALAR, mark.getLine() + 1, value, kind, anchorOf(scalar), start);
    }

    private static @Nullable String anchorOf(Event event) {
        return ((NodeEvent) event).getAnchor().map(Anchor::getValue).orElse(null);
    }
}
