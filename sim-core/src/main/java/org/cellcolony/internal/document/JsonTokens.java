package org.cellcolony.internal.document;

import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** JSON as people type it: with comments, trailing commas, and any quotes. */
final class JsonTokens implements Tokens {
    private static final Pattern PARSER_JARGON =
            Pattern.compile("(?s)\\s*(\\(start marker|\\(for \\w+ starting|: enable `|\\n).*");
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    /** It closes itself at the end of the text, and holds nothing but memory until then. */
    private final JsonParser parser;

    JsonTokens(String text) {
        parser = JSON.createParser(ObjectReadContext.empty(), text);
    }

    @Override
    public Token next() {
        try {
            return read();
        } catch (JacksonException e) {
            String complaint = PARSER_JARGON
                    .matcher(String.valueOf(e.getOriginalMessage()))
                    .replaceFirst("");
            throw new Malformed(
                    e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
                    complaint,
                    e instanceof UnexpectedEndOfInputException || complaint.contains("end-of-input"));
        }
    }

    private Token read() {
        JsonToken token = parser.nextToken();
        int line = parser.currentTokenLocation().getLineNr();
        if (token == null) {
            return Token.of(Token.Type.END_OF_TEXT, line, null);
        }
        return switch (token) {
            case START_OBJECT -> Token.of(Token.Type.MAPPING, line, null);
            case START_ARRAY -> Token.of(Token.Type.LIST, line, null);
            case END_OBJECT, END_ARRAY -> Token.of(Token.Type.END, line, null);
            case PROPERTY_NAME, VALUE_STRING -> scalar(line, Node.Kind.TEXT);
            case VALUE_NULL -> scalar(line, Node.Kind.NULL);
            default -> scalar(line, Node.Kind.LITERAL);
        };
    }

    private Token scalar(int line, Node.Kind kind) {
        return new Token(Token.Type.SCALAR, line, parser.getString(), kind, null, -1);
    }
}
