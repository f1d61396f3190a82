package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real Spark master and its workers, each a process on loopback with ports that the system picks. */
final class StandaloneCluster implements AutoCloseable {
    private static final Pattern URL = Pattern.compile("Starting Spark master at (spark://127\\.0\\.0\\.1:\\d+)\\s");

    private final Path folder;
    private final Jvm master;
    private final List<Jvm> workers = new ArrayList<>();

    StandaloneCluster(Path folder) throws IOException {
        this.folder = folder;
        master = Jvm.ofSpark(
                folder,
                "-Dspark.master.rest.enabled=false",
                "org.apache.spark.deploy.master.Master",
                "--host",
                "127.0.0.1",
                "--port",
                "0",
                "--webui-port",
                "0");
    }

    String url() throws Exception {
        master.await(() -> master.output().contains("I have been elected leader"));
        Matcher url = URL.matcher(master.output());
        assertThat(url.find()).as(master.output()).isTrue();
        return url.group(1);
    }

    /** Each has room for one executor with one core. */
    void growTo(int count) throws Exception {
        while (workers.size() < count) {
            workers.add(Jvm.ofSpark(
                    Files.createTempDirectory(folder, "worker"),
                    "org.apache.spark.deploy.worker.Worker",
                    "--host",
                    "127.0.0.1",
                    "--port",
                    "0",
                    "--webui-port",
                    "0",
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    Files.createTempDirectory(folder, "work").toString(),
                    url()));
        }
    }

    /** The standard error of the one driver that a worker has run. */
    String driverErrors() throws IOException {
        try (Stream<Path> logs =
                Files.find(folder, 3, (file, attributes) -> file.toString().matches(".*driver-[\\d-]+.stderr"))) {
            return Files.readString(logs.findFirst().orElseThrow());
        }
    }

    void killExecutor(long pid) {
        workers.stream()
                .flatMap(Jvm::children)
                .filter(child -> child.pid() == pid)
                .findFirst()
                .orElseThrow()
                .destroyForcibly();
    }

    @Override
    public void close() {
        master.close();
        workers.forEach(Jvm::close);
    }
}
