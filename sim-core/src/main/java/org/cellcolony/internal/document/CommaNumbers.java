package org.cellcolony.internal.document;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a number with a comma in it among the items of a YAML list, which would read as two. A comma with no space
 * after it is suspect if a leading zero follows, as in {@code [1,000]}, or if other commas of the list do have a space,
 * as in {@code [0,5, 1,5]}. So {@code [50,70,90]} and {@code [200,0]} are ordinary lists.
 */
final class CommaNumbers {
    private static final Pattern LEADING_ZERO = Pattern.compile("[+-]?(0|[1-9][\\d.]*)(,\\d+)*,0\\d[\\d,.]*");
    private static final Pattern ONE_NUMBER =
            Pattern.compile("[+-]?(\\d+,\\d+|[1-9]\\d{0,2}((,\\d{3})+(\\.\\d+)?|(\\.\\d{3})+,\\d+))([eE][+-]?\\d+)?");

    /** Items that run on for longer than this, in characters, are no number that anyone typed. */
    private static final int LONGEST_NUMBER = 40;

    private final boolean allowsGroups;

    /** The latest items that only commas part. */
    private final StringBuilder run = new StringBuilder();

    private boolean runHasComma;
    private boolean hasSpacedComma;
    private boolean hasOrdinaryRun;
    private @Nullable Token previous;
    private @Nullable String withLeadingZero;
    private @Nullable String likeOneNumber;

    /** Takes whether spaces may group the items, as those of {@code [0,0, 9,9]} do. */
    CommaNumbers(boolean allowsGroups) {
        this.allowsGroups = allowsGroups;
    }

    /** Takes the first token of each item in turn. */
    void add(Token item) {
        boolean isNumber = item.start() >= 0 && item.kind() == Node.Kind.LITERAL;
        Token before = previous;
        previous = item;
        if (isNumber && before != null && !run.isEmpty() && isRightAfterComma(before, item)) {
            runHasComma = true;
            if (run.length() <= LONGEST_NUMBER) {
                run.append(',').append(item.text());
            }
            return;
        }
        hasSpacedComma |= isNumber && !run.isEmpty();
        endRun();
        run.append(isNumber ? item.text() : "");
    }

    private static boolean isRightAfterComma(Token before, Token item) {
        return item.start() == before.start() + before.text().length() + 1;
    }

    private void endRun() {
        if (runHasComma) {
            boolean isShort = run.length() <= LONGEST_NUMBER;
            if (withLeadingZero == null && LEADING_ZERO.matcher(run).matches()) {
                withLeadingZero = run.toString();
            }
            if (!isShort || !ONE_NUMBER.matcher(run).matches()) {
                hasOrdinaryRun = true;
            } else if (likeOneNumber == null) {
                likeOneNumber = run.toString();
            }
        }
        run.setLength(0);
        runHasComma = false;
    }

    /** What is wrong with the list, once it has ended. */
    Optional<String> complaint() {
        endRun();
        boolean isSuspect = hasSpacedComma && !hasOrdinaryRun && !allowsGroups;
        return Optional.ofNullable(isSuspect && likeOneNumber != null ? likeOneNumber : withLeadingZero)
                .map(number -> Words.quote(number) + " is not a number; " + Value.COMMA_HINT
                        + ", and put a space after each comma between two numbers");
    }
}
