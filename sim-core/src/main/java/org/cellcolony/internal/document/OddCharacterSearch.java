package org.cellcolony.internal.document;

import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.error.InvalidInputException;

/**
 * Looks for an odd character behind a syntax error. A parser takes one for part of a word, and may stumble lines later.
 * But names and comments may rightly have them, so one is blamed only if the error goes away without it.
 */
final class OddCharacterSearch {
    /** Only the last few before the error are tried, since each try parses the text again. */
    private static final int MOST_SUSPECTS = 256;

    private final String text;
    private final boolean isJson;
    private final int errorLine;

    /** Where the odd characters are, from the end of the error's line backwards. */
    private final int[] suspects;

    OddCharacterSearch(String text, boolean isJson, int errorLine) {
        this.text = text;
        this.isJson = isJson;
        this.errorLine = errorLine;
        int end = text.lines()
                .limit(Math.max(0, errorLine))
                .mapToInt(line -> line.length() + 1)
                .sum();
        suspects = IntStream.iterate(Math.min(end, text.length()) - 1, index -> index >= 0, index -> index - 1)
                .filter(index -> !Character.isSurrogate(text.charAt(index)) && OddCharacters.isOdd(text.charAt(index)))
                .limit(MOST_SUSPECTS)
                .toArray();
    }

    Optional<InvalidInputException> blame(String source) {
        if (suspects.length == 0 || !isCuredByMending(suspects.length)) {
            return Optional.empty();
        }
        // Halves its way to the fewest that have to be mended. The last of those is a cause.
        int tooFew = 0;
        int enough = suspects.length;
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) / 2;
            if (isCuredByMending(middle)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        int index = suspects[enough - 1];
        int line =
                1 + (int) text.chars().limit(index).filter(each -> each == '\n').count();
        int column = 1 + text.codePointCount(text.lastIndexOf('\n', index) + 1, index);
        return Optional.of(Problems.fatal(
                new Origin(source, line),
                "",
                "column " + column + " has the character " + OddCharacters.advice(text.charAt(index))));
    }

    private boolean isCuredByMending(int count) {
        StringBuilder mended = new StringBuilder(text.length());
        int copied = 0;
        for (int suspect = count - 1; suspect >= 0; suspect--) {
            int index = suspects[suspect];
            mended.append(text, copied, index).append(OddCharacters.meant(text.charAt(index)));
            copied = index + 1;
        }
        Tokens tokens = Tokens.of(mended.append(text, copied, text.length()).toString(), isJson);
        try {
            Token token;
            do {
                token = tokens.next();
            } while (token.type() != Token.Type.END_OF_TEXT && token.line() <= errorLine);
            return true;
        } catch (Tokens.Malformed still) {
            return still.line > errorLine;
        }
    }
}
