package org.cellcolony.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.contest.TournamentBuilder;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.SweepRow;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;
import org.cellcolony.sweep.internal.plan.PlanReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a real Spark inside this JVM. */
class SparkClusterTest {
    private static final int RUNS = 3000;

    private static void run(ListBacklog backlog, Map<String, byte[]> files) {
        String policy = files.keySet().stream().findFirst().orElse("classic");
        String plan = "{scenario: duel, replicates: " + RUNS + ", set: {stop.seconds: 0.05, colonies.red.policy: "
                + policy + "}}";
        Job job = new Job(
                PlanReader.read(DocumentParser.parse(plan, "plan")),
                Scenarios.find("duel").orElseThrow(),
                files,
                Optional.empty());
        new SparkCluster().run("local[2]", job, backlog);
    }

    @Test
    void eachRunIsRecordedOnce() {
        ListBacklog backlog = new ListBacklog(RUNS);
        run(backlog, Map.of());
        assertThat(backlog.rows.stream().map(Row::run).sorted().toList())
                .isEqualTo(LongStream.range(0, RUNS).boxed().toList());
        assertThat(backlog.rows).allMatch(row -> row.status() == Row.Status.OK);
    }

    @Test
    void rulesAndMeasuresInJavaGiveTheTablesThatThreadsGive(@TempDir Path folder) throws IOException {
        SweepPlan plan = SweepPlan.parse("""
                scenario: ../examples/extending/seasons.yaml
                replicates: 2
                set: {stop.seconds: 20}
                vary: {rules.seasons.parameters.year: [10, 80]}
                measures: [{name: old, take: mean, of: x, where: {age: {min: 1}}}, {name: east, take: max, of: x}]
                series: {everySeconds: 5}
                """);
        Sweep.builder(plan).allowCode(true).build().run(folder.resolve("threads"));

        List<SweepRow> rows = Sweep.builder(plan)
                .allowCode(true)
                .spark("local[2]")
                .build()
                .run(folder.resolve("spark"))
                .rows();

        assertThat(rows).hasSize(4).allMatch(row -> row.measure("crowding") > 0 && row.measure("east") > 0);
        assertThat(rows.get(1).measure("warmth")).isCloseTo(0.5, within(1e-9));
        for (String table : List.of("runs.csv", "series.csv", "summary.csv")) {
            assertThat(folder.resolve("spark").resolve(table))
                    .hasSameBinaryContentAs(folder.resolve("threads").resolve(table));
        }
    }

    @Test
    void aSobolSampleGivesTheIndicesAndKeptFilesThatThreadsGive(@TempDir Path folder) {
        SweepPlan plan = SweepPlan.parse("""
                scenario: duel
                set: {stop.seconds: 15}
                vary: {traits.speed: {min: 10, max: 200, scale: log}}
                sample: {method: sobol, count: 2}
                keep: [cells, lineage, snapshot]
                """);
        Sweep.builder(plan).build().run(folder.resolve("threads"));
        Sweep.builder(plan).spark("local[2]").build().run(folder.resolve("spark"));

        for (String file :
                List.of("runs.csv", "sensitivity.csv", "kept/0.cells.csv", "kept/3.lineage.csv", "kept/7.snapshot")) {
            assertThat(folder.resolve("spark").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("threads").resolve(file));
        }
    }

    @Test
    void aStoppedSweepTakesNoMoreRuns() {
        ListBacklog backlog = new ListBacklog(RUNS) {
            @Override
            public boolean isStopped() {
                return !rows.isEmpty();
            }
        };
        run(backlog, Map.of());
        assertThat(backlog.rows).isNotEmpty();
        assertThat(backlog.remaining()).isGreaterThanOrEqualTo(RUNS - 3 * 2);
    }

    /** The first wave has a task of one run for each core, and is out before any row is back. */
    @ParameterizedTest
    @CsvSource({"spark.default.parallelism, 1, 2", "spark.default.parallelism, 500, 2", "spark.task.cpus, 2, 1"})
    void aWaveHasAsManyTasksAsCanRunAtOnce(String setting, String value, int tasks) {
        ListBacklog backlog = new ListBacklog(RUNS) {
            @Override
            public boolean isStopped() {
                return remaining() < RUNS;
            }
        };
        runWith(setting, value, backlog);
        assertThat(RUNS - backlog.remaining()).isEqualTo(tasks);
    }

    /** The second is how a driver in a Kubernetes pod is told. */
    @ParameterizedTest
    @CsvSource({"spark.submit.deployMode, cluster", "spark.kubernetes.submitInDriver, true"})
    void clusterDeployModeIsRefused(String setting, String value) {
        assertThatThrownBy(() -> runWith(setting, value, new ListBacklog(RUNS)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("--deploy-mode client");
    }

    private static void runWith(String setting, String value, ListBacklog backlog) {
        System.setProperty(setting, value);
        try {
            run(backlog, Map.of());
        } finally {
            System.clearProperty(setting);
        }
    }

    @Test
    void aFullDiskPassesThroughAsItIs() {
        UncheckedIOException full = new UncheckedIOException(new IOException("No space left on device"));
        ListBacklog backlog = new ListBacklog(RUNS) {
            @Override
            public void record(Row row) {
                throw full;
            }
        };
        assertThatThrownBy(() -> run(backlog, Map.of())).isSameAs(full);
    }

    @Test
    void aTaskThatCannotRunEndsTheSweepWithItsReason() {
        assertThatThrownBy(() -> run(new ListBacklog(RUNS), Map.of("Empty.java", "class Empty {}".getBytes(UTF_8))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith("Spark gave up: Empty.java: the file needs one public class");
    }

    @Test
    void aTournamentGivesTheTablesThatThreadsGive(@TempDir Path folder) throws IOException {
        Path loops = Files.writeString(folder.resolve("Loops.java"), """
                import org.cellcolony.policy.*;
                public class Loops implements Policy { public void decide(Perception cell, Intention next) { while (true) {} } }""");
        TournamentBuilder contest = Tournament.builder(Scenarios.duel().with("stop.seconds", 5))
                .alsoOn("siege", Scenarios.siege().with("stop.seconds", 5))
                .allowCode(true)
                .guard(Guard.ofBudget(5000))
                .enter("../examples/policies/Hunter.java")
                .enter(loops.toString())
                .enter("exec:python3 ../examples/policies/starter.py")
                .enter("ours", Policies.raider())
                .games(2);
        contest.build().run(folder.resolve("threads"));

        TournamentResult result = contest.spark("local[2]").build().run(folder.resolve("spark"));

        assertThat(result.forfeitsOf(loops.toString())).hasSize(12);
        for (String table : List.of("games.csv", "report.html")) {
            assertThat(folder.resolve("spark").resolve(table))
                    .hasSameBinaryContentAs(folder.resolve("threads").resolve(table));
        }
        assertThatThrownBy(() ->
                        contest.enter("lambda", (cell, next) -> {}).build().run(folder.resolve("other")))
                .hasMessageContaining("cannot be sent an object, as the policy 'lambda' is");
    }
}
