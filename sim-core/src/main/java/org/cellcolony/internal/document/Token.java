package org.cellcolony.internal.document;

import org.jspecify.annotations.Nullable;

/**
 * One step through a YAML or JSON text. A key is a scalar, followed by its value.
 *
 * @param text of a scalar, or the name that an alias refers to
 * @param anchor the name that the value is given
 * @param start where an unquoted YAML scalar starts, in characters, and else -1
 */
record Token(
        Type type,
        int line,
        String text,
        Node.Kind kind,
        @Nullable String anchor,
        int start) {
    enum Type {
        MAPPING,
        LIST,
        /** Of a mapping or a list. */
        END,
        SCALAR,
        ALIAS,
        END_OF_TEXT
    }

    static Token of(Type type, int line, @Nullable String anchor) {
        return new Token(type, line, "", Node.Kind.NULL, anchor, -1);
    }
}
