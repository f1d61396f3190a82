package org.cellcolony.ai.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.internal.document.Words;

/** Passes on what a process writes to its standard error, on a thread of its own, and keeps the end of it. */
final class ErrorRelay {
    private static final int KEPT_CHARACTERS = 4000;
    private static final int PATIENCE_MILLIS = 2000;

    /** What could steer a terminal. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

    private static final Pattern ERROR = Pattern.compile("^\\S.*(Error|Exception)\\b|^Error\\b");

    private final Thread thread;
    private volatile String end = "";

    ErrorRelay(InputStream errors, PrintStream target) {
        thread = new Thread(() -> relay(errors, target), "colony-bot-errors");
        thread.setDaemon(true);
        thread.start();
    }

    private void relay(InputStream errors, PrintStream target) {
        char[] buffer = new char[8192];
        try (Reader reader = new InputStreamReader(errors, UTF_8)) {
            for (int length = reader.read(buffer); length >= 0; length = reader.read(buffer)) {
                String text = CONTROL.matcher(new String(buffer, 0, length).replace("\r", ""))
                        .replaceAll(found -> Matcher.quoteReplacement(Words.visible(found.group())));
                target.print(text);
                String longer = end + text;
                end = longer.substring(Math.max(0, longer.length() - KEPT_CHARACTERS));
            }
        } catch (IOException closed) {
            // The process is gone.
        }
    }

    /** Waits until all is passed on, so only once the process is gone. Returns its last error, or else its last line, if any. */
    String awaitLastWords() {
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        List<String> lines = end.strip().lines().toList();
        // Python ends with its error, but Node and Java follow theirs with a stack.
        return lines.stream()
                .filter(ERROR.asPredicate())
                .reduce((earlier, later) -> later)
                .orElse(lines.isEmpty() ? "" : lines.get(lines.size() - 1));
    }
}
