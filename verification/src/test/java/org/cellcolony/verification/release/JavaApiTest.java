package org.cellcolony.verification.release;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.model.JApiClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.cli.Main;
import org.cellcolony.spark.SparkMain;
import org.cellcolony.sweep.Sweep;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JavaApiTest {
    private static final String SAMPLE = """
            package org.cellcolony;
            public class Sample {
                public static final int LIMIT = 8;
                public enum Kind { A, B }
                public interface Rule { void apply(); }
                public Sample(java.util.Set<Long> ids) {}
                public int size(java.util.List<String> names) { return 0; }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.cellcolony.verification.release.Release#all")
    void everyReleasedClassMethodAndConstantIsStillThere(Release release) throws Exception {
        ApiChanges changes = ApiChanges.between(release.apiJar(), ApiJar.write(folder.resolve("api.jar")));

        assertThat(changes.classes())
                .extracting(JApiClass::getFullyQualifiedName)
                .contains(
                        World.class.getName(),
                        Policies.class.getName(),
                        Sweep.class.getName(),
                        Main.class.getName(),
                        SparkMain.class.getName());
        assertThat(changes.breaks()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int size(      | int count(                  | METHOD_REMOVED
            public int     | int                         | METHOD_LESS_ACCESSIBLE
            int size(      | long size(                  | METHOD_RETURN_TYPE_CHANGED
            <String>       | <Integer>                   | other type arguments
            <Long>         | <Short>                     | other type arguments
            interface Rule { | sealed interface Rule { non-sealed interface Own extends Rule {} | now sealed
            names)         | names) throws Exception     | METHOD_NOW_THROWS_CHECKED_EXCEPTION
            = 8            | = 9                         | another value
            A, B           | B, A                        | no longer starts with
            A, B           | A                           | FIELD_REMOVED
            enum Kind      | enum Sort                   | CLASS_REMOVED
            public class   | public final class          | CLASS_NOW_NOT_EXTENDABLE
            void apply();  | void apply(); void undo();  | METHOD_ADDED_TO_INTERFACE
            """)
    void aBreakIsFound(String before, String after, String finding) throws IOException {
        assertThat(changesFrom(before, after).breaks()).anyMatch(found -> found.contains(finding));
    }

    @Test
    void anAdditionIsNoBreak() throws IOException {
        ApiChanges changes = changesFrom(
                "A, B }", "A, B, C } public void grow(int by) {} public static class Part {} public Sample() {}");

        assertThat(changes.breaks()).isEmpty();
        assertThat(changes.additions())
                .containsExactlyInAnyOrder(
                        "org.cellcolony.Sample$Kind#C",
                        "org.cellcolony.Sample#grow/1",
                        "org.cellcolony.Sample$Part",
                        "org.cellcolony.Sample#<init>/0");
    }

    private ApiChanges changesFrom(String before, String after) throws IOException {
        return ApiChanges.between(jarOf("old", SAMPLE), jarOf("new", SAMPLE.replace(before, after)));
    }

    private Path jarOf(String name, String source) throws IOException {
        Path root = Files.createDirectory(folder.resolve(name));
        Path file = Files.writeString(root.resolve("Sample.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "17", "-proc:none", "-d", root.toString(), file.toString()))
                .isZero();
        Map<String, byte[]> classes = new TreeMap<>();
        ApiJar.collect(root, classes);
        return ApiJar.write(folder.resolve(name + ".jar"), classes);
    }
}
