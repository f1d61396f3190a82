package org.cellcolony.internal.document;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.OptionalInt;

/** The characters that come with text from a web page or a word processor: invisible, or easily taken for others. */
final class OddCharacters {
    private static final int LAST_ASCII = 0x7F;
    private static final int MINUS_SIGN = 0x2212;
    private static final int IDEOGRAPHIC_COMMA = 0x3001;

    private OddCharacters() {}

    /** Whether it shows as nothing or as a mere space, or steers a terminal. */
    static boolean isInvisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> character != ' ';
            default -> false;
        };
    }

    static boolean isOdd(int character) {
        return character >= LAST_ASCII && !meant(character).equals(Character.toString(character));
    }

    /** The ASCII that a character is taken for, which may be none, or else the character itself. */
    static String meant(int character) {
        String itself = Character.toString(character);
        if (character < LAST_ASCII) {
            return itself;
        }
        if (isInvisible(character)) {
            return Character.isSpaceChar(character) ? " " : "";
        }
        if (character == MINUS_SIGN || Character.getType(character) == Character.DASH_PUNCTUATION) {
            return "-";
        }
        if (character == IDEOGRAPHIC_COMMA) {
            return ",";
        }
        if ("‘’‚‹›".contains(itself)) {
            return "'";
        }
        if ("“”„«»".contains(itself)) {
            return "\"";
        }
        String plain = Normalizer.normalize(itself, Normalizer.Form.NFKC);
        return plain.chars().allMatch(each -> each < LAST_ASCII) ? plain : itself;
    }

    /** As in {@code U+00A0 (no-break space)}. */
    static String name(int character) {
        String name = Character.getName(character);
        return String.format(Locale.ROOT, "U+%04X", character)
                + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
    }

    /** Names an odd character, and says what to do about it. */
    static String advice(int character) {
        String meant = meant(character);
        return name(character)
                + switch (meant) {
                    case "" -> "; delete it";
                    case " " -> "; type an ordinary space in its place";
                    default -> "; type " + meant + " in its place";
                };
    }

    /** The end of a message about text that was refused. Empty unless the text has an odd character. */
    static String noteOn(String text) {
        OptionalInt odd = text.codePoints().filter(OddCharacters::isOdd).findFirst();
        return odd.isPresent() ? "; it has the character " + advice(odd.getAsInt()) : "";
    }

    /** The start of a message about an unknown word. Empty unless an unseen difference sets it apart from the known. */
    static String noteOn(String word, Collection<String> known) {
        boolean isAsciiWanted = known.stream().flatMapToInt(String::chars).allMatch(each -> each < LAST_ASCII);
        OptionalInt odd = word.codePoints()
                .filter(each -> isOdd(each) || (isAsciiWanted && mayPassForLatin(each)))
                .filter(each -> known.stream().allMatch(name -> name.indexOf(each) < 0))
                .findFirst();
        return odd.isPresent() ? "it has the character " + name(odd.getAsInt()) + "; " : "";
    }

    private static boolean mayPassForLatin(int character) {
        Character.UnicodeScript script = Character.UnicodeScript.of(character);
        return script == Character.UnicodeScript.CYRILLIC || script == Character.UnicodeScript.GREEK;
    }
}
