package org.cellcolony.internal.document;

/** A parser of YAML or JSON, as far as the two are alike. */
interface Tokens {
    /** Throws {@link Malformed} at a syntax error. */
    Token next();

    static Tokens of(String text, boolean isJson) {
        return isJson ? new JsonTokens(text) : new YamlTokens(text);
    }

    /** A syntax error, in the parser's words. */
    final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int line;
        final boolean isCutOff;

        Malformed(int line, String complaint, boolean isCutOff) {
            super(complaint);
            this.line = line;
            this.isCutOff = isCutOff;
        }
    }
}
