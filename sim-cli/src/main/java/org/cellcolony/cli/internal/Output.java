package org.cellcolony.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.OutputFile;

/** A text file of a run, in UTF-8, whose failures name it. */
public final class Output {
    /** Some writing that may fail. */
    public interface Writing {
        void to(Writer writer) throws IOException;
    }

    private final Path path;
    private final OutputFile file;
    private final Writer writer;

    public Output(Path path, OutputFile file) {
        this.path = path;
        this.file = file;
        writer = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8));
    }

    /** The file appears whole or not at all. */
    public static void writeWhole(Path path, Consumer<Output> content) {
        try (OutputFile draft = OutputFile.create(path)) {
            Output output = new Output(path, draft);
            content.accept(output);
            output.commit();
        } catch (IOException e) {
            throw failure(path, e);
        }
    }

    public void write(Writing writing) {
        try {
            writing.to(writer);
        } catch (IOException e) {
            throw failure(path, e);
        }
    }

    public static UncheckedIOException failure(Path path, IOException cause) {
        return new UncheckedIOException(path + ": cannot be written: " + InputFiles.reason(cause), cause);
    }

    /** Puts the finished file in its place. */
    public void commit() {
        write(text -> {
            text.flush();
            file.commit();
        });
    }

    /** Drops the file, unless it was committed. */
    public void close() {
        write(unused -> file.close());
    }
}
