package org.cellcolony.internal.document;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import tools.jackson.core.io.NumberOutput;

/** How numbers and constants are spelled in files and messages, alike in every locale and on every JDK. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** The shortest decimal that reads back as the same number. {@code Double.toString} differs between JDKs. */
    public static String of(double number) {
        String shortest = NumberOutput.toString(number, true);
        double size = Math.abs(number);
        boolean isPlain = size == 0 || (size >= 1e-9 && size < 1e21);
        return isPlain ? new BigDecimal(shortest).stripTrailingZeros().toPlainString() : shortest;
    }

    /** {@code LAST_COLONY} becomes {@code lastColony}. */
    public static String of(Enum<?> constant) {
        StringBuilder word = new StringBuilder();
        boolean startsPart = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                word.append(startsPart ? letter : Character.toLowerCase(letter));
            }
            startsPart = letter == '_';
        }
        return word.toString();
    }

    /** A number for a message, with its thousands grouped. */
    public static String grouped(double number) {
        return number == Math.rint(number) ? String.format(Locale.ROOT, "%,.0f", number) : of(number);
    }

    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long count, String one, String many) {
        return grouped(count) + " " + (count == 1 ? one : many);
    }

    /** The message about a name that is not among the known ones, such as a colony's. */
    public static String unknown(String kind, String name, Collection<String> known) {
        return "there is no " + kind + " " + quote(name) + "; " + suggest(name, known);
    }

    /** A user's text for a message: quoted, {@linkplain #visible visible}, and cut if it is long. */
    public static String quote(String text) {
        return "'" + visible(cut(text, LONGEST_QUOTE)) + "'";
    }

    /** The text up to this many code points, and three dots if it had more. */
    public static String cut(String text, int longest) {
        boolean isLong = text.codePointCount(0, text.length()) > longest;
        return isLong ? text.substring(0, text.offsetByCodePoints(0, longest)) + "..." : text;
    }

    /** A number for a person who is debugging: to two decimals, or to three digits if it is below 1. */
    public static String brief(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        BigDecimal exact = new BigDecimal(number);
        return of((Math.abs(number) < 1 ? exact.round(new MathContext(3)) : exact.setScale(2, RoundingMode.HALF_EVEN))
                .doubleValue());
    }

    /** Text on one line, with each control character and each other invisible one spelled out as an escape. */
    public static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (OddCharacters.isInvisible(character)) {
                shown.append(String.format(Locale.ROOT, character > 0xFFFF ? "\\U%08X" : "\\u%04X", character));
            } else {
                shown.appendCodePoint(character);
            }
        });
        return shown.toString();
    }

    /** The end of a message about a file whose format or rules are of a later release. */
    public static String newerVersion(String what, double version, int newest) {
        return what + " version " + of(version) + ", newer than the " + newest
                + " of this release; upgrade Cell Colony";
    }

    /** The end of a message about an unknown word: the nearest known one if it looks like a typo, or else all. */
    public static String suggest(String unknown, Collection<String> known) {
        if (known.isEmpty()) {
            return "there are none to choose from";
        }
        String word = unknown.substring(0, Math.min(unknown.length(), LONGEST_QUOTE));
        String nearest = Collections.min(known, Comparator.comparingInt(each -> editDistance(word, each)));
        boolean isTypo = editDistance(word, nearest) <= Math.max(word.length(), nearest.length()) * 2 / 5;
        return OddCharacters.noteOn(word, known)
                + (isTypo
                        ? "did you mean " + quote(nearest) + "?"
                        : "choose from " + visible(String.join(", ", known)));
    }

    /** Counts insertions, deletions, changes and swaps of neighbours, whatever the case. */
    private static int editDistance(String from, String to) {
        char[] a = from.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = to.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(change, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length][b.length];
    }
}
