package org.cellcolony.internal.document;

/** Where a value came from: a file and its line, or a label such as a command-line flag, with line 0. */
public record Origin(String source, int line) {
    /** Of values that a program gave. */
    public static final Origin CODE = new Origin("", 0);

    /** The start of an error message, in the form that editors link to. */
    public String prefix() {
        return source.isEmpty() ? "" : source + (line > 0 ? ":" + line : "") + ": ";
    }
}
