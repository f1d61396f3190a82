package org.cellcolony.internal.document;

import java.io.IOException;
import java.io.Writer;

/** Takes text that counts only once it is committed. Its failures are unchecked. */
public interface TextSink {
    /** Some writing that may fail. */
    interface Writing {
        void to(Writer writer) throws IOException;
    }

    void write(Writing writing);

    void commit();
}
