package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A plan whose scenario names a map file, a policy's source and a policy's jar. */
final class Study {
    static final int RUNS = 60;

    private static final Path SOURCE = Path.of("src/test/resources/study");
    private static final List<String> COPIED = List.of("plan.yaml", "ford.yaml", "ford.txt", "Gated.java");

    private Study() {}

    static void writeTo(Path folder) throws IOException {
        for (String name : COPIED) {
            Files.copy(SOURCE.resolve(name), folder.resolve(name));
        }
        Path classes = Files.createTempDirectory(folder, "classes");
        tool("javac", "-proc:none", "-cp", Jvm.PLAIN_JAR, "-d", classes, SOURCE.resolve("Grazer.java"));
        tool("jar", "-cf", folder.resolve("grazer.jar"), "-C", classes, ".");
    }

    static void deleteFrom(Path folder) throws IOException {
        for (String name : COPIED) {
            Files.delete(folder.resolve(name));
        }
        Files.delete(folder.resolve("grazer.jar"));
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }
}
