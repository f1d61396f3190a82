package org.cellcolony.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher and spark-submit against a real master and two workers, and compares with a sweep without Spark. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
    private static final String SWEEP = "sweep plan.yaml --out results --allow-code";

    @TempDir
    static Path shared;

    private static StandaloneCluster cluster;

    @TempDir
    Path folder;

    @BeforeAll
    static void startTheMasterAndSweepWithoutSpark() throws Exception {
        cluster = new StandaloneCluster(shared);
        Study.writeTo(shared);
        try (Jvm plain = Jvm.ofColony(shared, "", SWEEP + " --threads 1")) {
            plain.awaitExit(0);
        }
        assertThat(Files.readAllLines(shared.resolve("results/runs.csv"))).hasSize(1 + Study.RUNS);
    }

    @AfterAll
    static void stopTheCluster() {
        cluster.close();
    }

    @BeforeEach
    void writeTheStudy() throws IOException {
        Study.writeTo(folder);
    }

    /** First, since it needs a master that has no workers yet. */
    @Test
    @Order(1)
    void aSweepWaitsForWorkersAndOutlivesAnExecutor() throws Exception {
        Gate gate = Gate.in(folder);
        Path settings = Files.writeString(
                folder.resolve("options"),
                "\"-Dspark.executor.extraJavaOptions=" + Jvm.QUICK + " " + gate.option() + "\"");
        try (Jvm driver = Jvm.ofColony(folder, "@" + settings, SWEEP + " --spark " + cluster.url())) {
            driver.await(() -> driver.output().contains("has given no executor"));
            // From here on the files can reach an executor only through Spark.
            Study.deleteFrom(folder);
            cluster.growTo(2);
            driver.await(() -> gate.held().size() == 2);
            cluster.killExecutor(gate.held().get(0));
            driver.await(() -> driver.output().contains("is gone"));
            gate.open();
            driver.awaitExit(0);
            assertThat(driver.output()).containsOnlyOnce("is gone").doesNotContain("INFO", "WARN", "Exception");
        }
        assertThat(gate.runsStarted()).as("the killed task ran again").isGreaterThan(Study.RUNS);
        assertSameTables();
    }

    @Test
    @Order(2)
    void sparkSubmitResumesWhatAKilledDriverLeft() throws Exception {
        cluster.growTo(2);
        Gate first = Gate.in(folder);
        try (Jvm driver = Jvm.ofColony(folder, first.option(), SWEEP + " --spark=local[2]")) {
            driver.await(() -> !first.held().isEmpty() && hasRecordedRow());
        }
        assertThat(folder.resolve("results/runs.csv")).doesNotExist();

        Gate second = Gate.in(folder).open();
        try (Jvm submit = Jvm.ofSpark(
                folder,
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                cluster.url(),
                "--conf",
                "spark.executor.extraJavaOptions=" + Jvm.QUICK + " " + second.option(),
                Jvm.SPARK_JAR.toString(),
                "sweep",
                "plan.yaml",
                "--out",
                "results",
                "--allow-code")) {
            submit.awaitExit(0);
        }
        assertThat(second.runsStarted()).as("runs on the executors").isBetween(1L, Study.RUNS - 1L);
        assertSameTables();
    }

    @Test
    @Order(3)
    void aDriverOnAWorkerRefusesToSweep() throws Exception {
        cluster.growTo(2);
        try (Jvm submit = Jvm.ofSpark(
                folder,
                "org.apache.spark.deploy.SparkSubmit",
                "--master=" + cluster.url(),
                "--deploy-mode=cluster",
                "--driver-memory=512m",
                "--conf=spark.master.rest.enabled=false",
                "--conf=spark.standalone.submit.waitAppCompletion=true",
                Jvm.SPARK_JAR.toString(),
                "sweep",
                "plan.yaml",
                "--out",
                "results")) {
            submit.await(() -> submit.output().contains("is FAILED"));
        }
        assertThat(cluster.driverErrors()).contains("colony: ", "--deploy-mode client");
    }

    private boolean hasRecordedRow() throws IOException {
        return Files.readString(folder.resolve("results/journal")).contains("\n");
    }

    private void assertSameTables() {
        for (String table : List.of("results/runs.csv", "results/summary.csv", "results/series.csv")) {
            assertThat(folder.resolve(table)).hasSameBinaryContentAs(shared.resolve(table));
        }
    }
}
