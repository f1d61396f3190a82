package org.cellcolony.cli.internal.output;

import java.io.PrintWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells out each control character but line ends and tabs, so that no name in a file can steer the terminal. Inside a
 * JSON string, the escape means the same as the character.
 */
public final class TerminalWriter extends PrintWriter {
    private static final Pattern STEERING = Pattern.compile("(?!\r?\n|\t)\\p{Cc}");

    private final PrintWriter terminal;

    public TerminalWriter(PrintWriter terminal) {
        super(terminal, true);
        this.terminal = terminal;
    }

    /** The one way to write over a line. */
    static void returnToLineStart(PrintWriter writer) {
        (writer instanceof TerminalWriter guarded ? guarded.terminal : writer).print('\r');
    }

    @Override
    public void write(String text, int start, int length) {
        terminal.write(STEERING.matcher(text.substring(start, start + length))
                .replaceAll(found -> Matcher.quoteReplacement(Phrases.visible(found.group()))));
    }

    @Override
    public void write(char[] text, int start, int length) {
        write(new String(text, start, length));
    }

    @Override
    public void write(int character) {
        write(String.valueOf((char) character));
    }
}
