package org.cellcolony.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A text file in UTF-8 that appears whole or not at all, and whose failures name it. */
public final class TextOutput implements TextSink {
    private final Path path;
    private final OutputFile file;
    private final Writer writer;

    public TextOutput(Path path, OutputFile file) {
        this.path = path;
        this.file = file;
        writer = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8));
    }

    public static void writeWhole(Path path, String text) {
        writeWhole(path, output -> output.write(writer -> writer.write(text)));
    }

    public static void writeWhole(Path path, Consumer<TextOutput> content) {
        try (OutputFile draft = OutputFile.create(path)) {
            TextOutput output = new TextOutput(path, draft);
            content.accept(output);
            output.commit();
        } catch (IOException e) {
            throw failure(path, e);
        }
    }

    @Override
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
    @Override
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
