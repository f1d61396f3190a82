package org.cellcolony.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.OutputFile;

/** A text file of a run, in UTF-8, whose failures name it. */
final class Output {
    /** Some writing that may fail. */
    interface Writing {
        void to(Writer writer) throws IOException;
    }

    private final Path path;
    private final OutputFile file;
    private final Writer writer;

    Output(Path path, OutputFile file) {
        this.path = path;
        this.file = file;
        writer = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8));
    }

    void write(Writing writing) {
        try {
            writing.to(writer);
        } catch (IOException e) {
            throw failure(path, e);
        }
    }

    static UncheckedIOException failure(Path path, IOException cause) {
        return new UncheckedIOException(path + ": cannot be written: " + InputFiles.reason(cause), cause);
    }

    /** Puts the finished file in its place. */
    void commit() {
        write(text -> {
            text.flush();
            file.commit();
        });
    }

    /** Drops the file, unless it was committed. */
    void close() {
        write(unused -> file.close());
    }
}
