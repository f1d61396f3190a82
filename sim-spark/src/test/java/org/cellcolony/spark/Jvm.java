package org.cellcolony.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Java process of a test, on loopback, with all its output in one file. Closing it kills it and its children. */
final class Jvm implements AutoCloseable {
    static final Path SPARK_HOME = Path.of("target/spark").toAbsolutePath();
    static final Path SPARK_JAR = Path.of("target/colony-spark.jar").toAbsolutePath();
    static final Path PLAIN_JAR = Path.of("../sim-cli/target/colony.jar").toAbsolutePath();

    /** Short-lived JVMs start sooner with these. */
    static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    /** Only a bound on a hang. */
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private final Path log;
    private final Process process;

    /** Runs in the folder, and keeps its temporary files there. */
    private Jvm(Path folder, List<String> command, String options) throws IOException {
        log = Files.createTempFile(folder, "jvm", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("SPARK_"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "JAVA_OPTS",
                        QUICK + " -Djava.io.tmpdir=" + folder + " " + options,
                        "SPARK_HOME",
                        SPARK_HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_HOSTNAME",
                        "127.0.0.1"));
        process = builder.start();
    }

    /** One of Spark's own programs, which has none of our code on its class path. */
    static Jvm ofSpark(Path folder, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(QUICK.split(" ")));
        command.add("@" + Path.of("../scripts/spark.options").toAbsolutePath());
        command.addAll(List.of("-Djava.io.tmpdir=" + folder, "-cp", SPARK_HOME + "/jars/*"));
        command.addAll(List.of(arguments));
        return new Jvm(folder, command, "");
    }

    /** Runs ./colony with these JAVA_OPTS. */
    static Jvm ofColony(Path folder, String options, String arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(Path.of("../colony").toAbsolutePath().toString()));
        command.addAll(List.of(arguments.split(" ")));
        return new Jvm(folder, command, options);
    }

    String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    /** Fails, with the output so far, if the process ends first. */
    void await(Callable<Boolean> condition) throws Exception {
        long start = System.nanoTime();
        while (!condition.call()) {
            if (!process.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("The wait was in vain:\n" + output());
            }
            Thread.sleep(50);
        }
    }

    void awaitExit(int code) throws Exception {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as(output())
                .isTrue();
        assertThat(process.exitValue()).as(output()).isEqualTo(code);
    }

    Stream<ProcessHandle> children() {
        return process.descendants();
    }

    @Override
    public void close() {
        List<ProcessHandle> children = children().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
