package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The programs of the JDK that runs the tests. */
final class JdkTools {
    private JdkTools() {}

    /** Runs javac or jar, which has to succeed. */
    static void run(String tool, Object... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int code = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(writer, writer, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        assertThat(code).as(output.toString()).isZero();
    }

    static Process java(Path folder, Object... arguments) throws IOException {
        Stream<Object> java =
                Stream.of(Path.of(System.getProperty("java.home"), "bin", "java"), "-XX:TieredStopAtLevel=1");
        return new ProcessBuilder(Stream.concat(java, Stream.of(arguments))
                        .map(String::valueOf)
                        .toList())
                .directory(folder.toFile())
                .start();
    }
}
