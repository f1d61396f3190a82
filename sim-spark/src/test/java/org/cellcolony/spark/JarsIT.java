package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class JarsIT {
    private static List<String> classesOf(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
                    .toList();
        }
    }

    @Test
    void thePlainJarHoldsNothingOfSpark() throws IOException {
        assertThat(classesOf(Jvm.PLAIN_JAR))
                .contains("org/cellcolony/cli/Main.class")
                .noneMatch(name -> name.matches("(org/apache/(spark|hadoop)|scala|org/cellcolony/spark)/.*"));
    }

    @Test
    void noClassOfOursCanBeHiddenByOneOfSpark() throws IOException {
        Set<String> ours = new HashSet<>(classesOf(Jvm.SPARK_JAR));
        ours.removeIf(name -> name.startsWith("org/jspecify/")); // Annotations that nothing reads at run time.
        try (Stream<Path> listing = Files.list(Jvm.SPARK_HOME.resolve("jars"))) {
            List<Path> jars = listing.toList();
            assertThat(jars).anyMatch(jar -> jar.getFileName().toString().startsWith("spark-core"));
            for (Path jar : jars) {
                assertThat(classesOf(jar)).as(jar.toString()).noneMatch(ours::contains);
            }
        }
    }
}
