package org.cellcolony.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.cellcolony.Edit;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepDesignsTest {
    @TempDir
    Path folder;

    private List<CSVRecord> table(String name) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Files.readString(folder.resolve(name))))
                .getRecords();
    }

    @Test
    void aSweepOfIshigamisFunctionFindsItsIndices() throws IOException {
        Scenario still = Scenario.parse("""
                world: {width: 100, height: 100}
                variables: {world: {a: 0, b: 0, c: 0}}
                colonies: [{name: red, cells: [{x: 50, y: 50}]}]
                stop: {seconds: 0.05}
                """);
        SweepPlanBuilder plan = SweepPlan.builder(still)
                .sobolSample(1024)
                .measure(
                        "y",
                        world -> Math.sin(world.variable("a")) * (1 + 0.1 * Math.pow(world.variable("c"), 4))
                                + 7 * Math.pow(Math.sin(world.variable("b")), 2));
        Stream.of("a", "b", "c").forEach(name -> plan.vary("variables.world." + name, -Math.PI, Math.PI));

        assertThat(Sweep.of(plan.build()).run(folder).ok()).isEqualTo(1024 * 6);

        List<CSVRecord> rows = table("sensitivity.csv").stream()
                .filter(row -> row.get("measure").equals("measure.y"))
                .toList();
        assertThat(rows)
                .map(row -> row.get("key"))
                .containsExactly("variables.world.a", "variables.world.b", "variables.world.c", "seed");
        assertThat(numbers(rows.subList(0, 3), "first"))
                .containsExactly(new double[] {0.3139, 0.4424, 0}, within(0.03));
        assertThat(numbers(rows, "total")).containsExactly(new double[] {0.5576, 0.4424, 0.2437, 0}, within(0.03));
        assertThat(numbers(rows, "totalLow95")[0]).isLessThan(0.5576);
        assertThat(numbers(rows, "totalHigh95")[0]).isGreaterThan(0.5576);
    }

    private static double[] numbers(List<CSVRecord> rows, String column) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .toArray();
    }

    @Test
    void theBuilderHasTheKeysOfAFile() {
        SweepPlan built = SweepPlan.builder(Scenarios.duel())
                .set("stop.seconds", 1)
                .independentSeeds()
                .varyOnLogScale("traits.speed", 10, 1000, 3)
                .varyOnLogScale("traits.armour", 1, 2)
                .together("traits.speed", "traits.armour")
                .latinHypercube(2)
                .keepSnapshot()
                .keepCells()
                .keepLineage()
                .build();
        Sweep.of(built).run(folder);

        assertThat(Sweep.of(SweepPlan.parse("""
                scenario: duel
                seeds: independent
                set: {stop.seconds: 1}
                vary:
                  traits.speed: {min: 10, max: 1000, scale: log, count: 3}
                  traits.armour: {min: 1, max: 2, scale: log}
                together: [traits.speed, traits.armour]
                sample: {count: 2}
                """)).isStartedIn(folder)).isTrue();
        assertThat(folder.resolve("kept").toFile().list())
                .containsOnly(
                        "0.cells.csv", "0.lineage.csv", "0.snapshot", "1.cells.csv", "1.lineage.csv", "1.snapshot");
    }

    @Test
    void statingPairedSeedsQuietsTheWarningAndKeepsTheRows() throws IOException {
        SweepPlanBuilder plan = SweepPlan.builder(Scenarios.duel())
                .set("stop.seconds", 1)
                .vary("traits.speed", 50, 90)
                .latinHypercube(3);
        List<String> warnings = new ArrayList<>();

        Sweep.builder(plan.build()).onWarning(warnings::add).build().run(folder);
        Sweep.builder(plan.pairedSeeds().build())
                .onWarning(warnings::add)
                .build()
                .run(folder);

        assertThat(warnings).singleElement().asString().contains("all 3 points share one seed", "seeds: independent");
        assertThat(Files.readAllLines(folder.resolve("journal"))).hasSize(3);
        assertThatThrownBy(() -> Sweep.of(plan.independentSeeds().build()).run(folder))
                .hasMessageContaining("plan.seeds was absent");
    }

    @Test
    void aColonyContendsOnlyWhereItIsNotNeutralAlsoInRowsThatDoNotSay() throws IOException {
        SweepPlan plan = SweepPlan.parse("""
                scenario: duel
                set:
                  stop.seconds: 1
                  colonies.+: [{name: moss, neutral: true, cells: [{x: 30, y: 30}]}, {name: ivy, cells: [{x: 60, y: 30}]}]
                vary: {colonies.ivy.neutral: [true, false]}
                """);
        Sweep.of(plan).run(folder);
        String summary = Files.readString(folder.resolve("summary.csv"));
        assertThat(summary)
                .contains("moss.population,1,", "0,true,ivy.wins,0,", "1,false,ivy.wins,1,")
                .doesNotContain("moss.wins");

        List<String> older = Files.readAllLines(folder.resolve("journal")).stream()
                .map(line -> {
                    String json = line.substring(line.indexOf('{')).replaceFirst("\"neutrals\":\\[[^]]*],", "");
                    CRC32 checksum = new CRC32();
                    checksum.update(json.getBytes(UTF_8));
                    return "%08x %s".formatted(checksum.getValue(), json);
                })
                .toList();
        Files.write(folder.resolve("journal"), older);

        assertThat(Sweep.of(plan).run(folder).decidedWins()).containsOnlyKeys("red", "blue", "ivy");
        assertThat(folder.resolve("journal")).content().doesNotContain("neutrals");
        assertThat(folder.resolve("summary.csv")).hasContent(summary);
    }

    @Test
    void aRunThatTimesOutOverAMissingFileKeepsItsRow() throws IOException {
        AtomicBoolean isStuck = new AtomicBoolean();
        SweepPlanBuilder plan = SweepPlan.builder(Scenarios.duel())
                .set("stop.seconds", 1)
                .rule("wait", tick -> {
                    while (isStuck.get() && !Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                });
        Sweep.of(plan.build()).run(folder);
        isStuck.set(true);

        SweepResult result = Sweep.of(plan.keepCells().build())
                .runTimeout(Duration.ofMillis(1))
                .run(folder);

        assertThat(result.timedOut()).isEqualTo(1);
        assertThat(result.rows()).singleElement().matches(SweepRow::isOk);
        assertThat(table("runs.csv")).map(row -> row.get("status")).containsExactly("ok");
    }

    @Test
    void aRunThatEndsOtherwiseWhenDoneAgainForItsFilesIsToldOf() {
        AtomicBoolean isHarsh = new AtomicBoolean();
        SweepPlanBuilder plan = SweepPlan.builder(Scenarios.duel())
                .set("stop.seconds", 1)
                .rule("mood", tick -> tick.edit(Edit.damage(Selection.all(), isHarsh.get() ? 1 : 0.5)));
        List<String> warnings = new ArrayList<>();
        Sweep.of(plan.build()).run(folder);

        Sweep.builder(plan.keepCells().build()).onWarning(warnings::add).build().run(folder);
        assertThat(warnings).isEmpty();
        isHarsh.set(true);
        Sweep.builder(plan.keepLineage().build())
                .onWarning(warnings::add)
                .build()
                .run(folder);
        assertThat(warnings).singleElement().asString().contains("1 ended otherwise");
    }
}
