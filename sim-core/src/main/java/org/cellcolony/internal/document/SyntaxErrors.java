package org.cellcolony.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.error.InvalidInputException;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Puts a parser's complaint into words that say what to change. */
final class SyntaxErrors {
    private static final Pattern DECIMAL_COMMA = Pattern.compile(":\\s*(-?\\d+,\\d+)");
    private static final Pattern TAB_INDENT = Pattern.compile("^[ -]*\\t[\\s{-]*([^\\s:]*)");
    private static final Pattern PARSER_JARGON =
            Pattern.compile("(?s)\\s*(\\(start marker|\\(for \\w+ starting|: enable `|\\n).*");

    private SyntaxErrors() {}

    static InvalidInputException explain(JacksonException error, String text, String source, String path) {
        int line = error.getLocation() == null ? 0 : error.getLocation().getLineNr();
        String complaint = PARSER_JARGON
                .matcher(String.valueOf(error.getOriginalMessage()))
                .replaceFirst("");
        boolean isCutOff = error instanceof UnexpectedEndOfInputException || complaint.contains("end-of-input");
        boolean isYaml = false;
        if (error.getCause() instanceof MarkedYamlEngineException yaml) {
            line = yaml.getProblemMark().map(Mark::getLine).orElse(line - 1) + 1;
            complaint = yaml.getProblem();
            isCutOff = complaint.contains("stream end") || complaint.contains("end of stream");
            isYaml = true;
        }
        Origin origin = new Origin(source, line);
        String lineText = text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
        Matcher tab = TAB_INDENT.matcher(lineText);
        if (isYaml && tab.find()) {
            return Problems.fatal(origin, tab.group(1), "the line is indented with a tab; YAML allows only spaces");
        }
        Matcher comma = DECIMAL_COMMA.matcher(lineText);
        if (!isYaml && !isCutOff && comma.find()) {
            return Problems.fatal(origin, path, Words.quote(comma.group(1)) + " is not a number; " + Value.COMMA_HINT);
        }
        return Problems.fatal(
                origin,
                path,
                isCutOff
                        ? "the text ends too early; it is cut off, or a bracket or quote is not closed"
                        : "syntax error: " + complaint);
    }
}
