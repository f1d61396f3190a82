package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Schedules, rules, measures and teams in each command. */
class OwnRulesCommandTest {
    private static final String SCENARIO = """
            world: {width: 500, height: 500}
            colonies:
              - {name: red, cells: [{x: 100, y: 100, count: 3}]}
              - {name: blue, cells: [{x: 400, y: 400, count: 2}]}
            variables: {cell: {wear: 0}, world: {clock: 0}}
            rules: [{rule: Wear.java, parameters: {rate: 2}}]
            measures:
              - {name: wear, take: max, of: wear}
              - {name: none, take: mean, of: x, where: {wear: -1}}
              - {name: pairs, measure: Pairs.java}
            stop: {seconds: 2}
            """;
    private static final String RULE = """
            import java.util.List;
            import org.cellcolony.*;
            import org.cellcolony.policy.Parameter;
            public class Wear implements Rule {
                static final Parameter RATE = Parameter.of("rate", 1, 0, 99);
                public List<Parameter> parameters() { return List.of(RATE); }
                public void apply(RuleContext tick) {
                    double rate = tick.parameter(RATE);
                    if (rate == 13 && tick.world().tick() == 5) throw new IllegalStateException("unlucky");
                    if (rate == 7 && tick.world().tick() == 9) tick.end("=worn\\u001b out", "blue");
                    tick.setVariable("clock", tick.world().tick());
                    for (Cell cell : tick.cells()) tick.setVariable(cell, "wear", cell.variable("wear") + rate);
                }
            }
            """;
    private static final String MEASURE = """
            public class Pairs implements org.cellcolony.Measure {
                public double of(org.cellcolony.WorldView world) { return world.population() / 2; }
            }
            """;

    @TempDir
    Path folder;

    private Path scenario;

    @BeforeEach
    void writeFiles() throws IOException {
        scenario = Files.writeString(folder.resolve("wear.yaml"), SCENARIO);
        Files.writeString(folder.resolve("Wear.java"), RULE);
        Files.writeString(folder.resolve("Pairs.java"), MEASURE);
    }

    @Test
    void measuresAndVariablesAreInEveryOutputOfARun() throws IOException {
        Path stats = folder.resolve("stats.csv");
        Path cells = folder.resolve("cells.csv");
        JsonNode json = colony("run", scenario, "--allow-code", "--json", "--stats", stats, "--cells", cells)
                .json();

        assertThat(json.get("measures")).hasToString("{\"wear\":80,\"none\":null,\"pairs\":2}");
        assertThat(json.get("variables")).hasToString("{\"clock\":40}");
        assertThat(Files.readAllLines(stats).get(0)).endsWith(",food,measure.wear,measure.none,measure.pairs");
        assertThat(Files.readAllLines(stats).get(3)).startsWith("20,1,red,").endsWith(",40,,2");
        assertThat(Files.readAllLines(cells))
                .hasSize(6)
                .allMatch(line -> line.endsWith(",wear") || line.endsWith(",80"));
        assertThat(colony("run", scenario, "--allow-code").out()).containsPattern("wear +80\nnone +-\npairs +2\n");
    }

    @Test
    void codeRunsOnlyIfAllowedAndASnapshotHoldsIt() throws IOException {
        Path saved = folder.resolve("half.snapshot");
        colony("run", scenario).assertFails(2, "'Wear.java'", "--allow-code");
        colony("tournament", scenario, "idle", "classic").assertFails(2, "--allow-code");
        assertThat(colony("validate", scenario).out())
                .contains("is a valid scenario", "'Pairs.java', which was not checked");
        colony("run", scenario, "--allow-code", "--stats", folder.resolve("Wear.java"))
                .assertFails(2, "Wear.java");
        String whole = colony("run", scenario, "--allow-code", "--json").out();
        colony("run", scenario, "--allow-code", "--seconds", 1, "--save", saved);

        Files.delete(folder.resolve("Wear.java"));
        Files.delete(folder.resolve("Pairs.java"));
        colony("resume", saved).assertFails(2, "the snapshot runs the code", "--allow-code");
        assertThat(colony("resume", saved, "--allow-code", "--seconds", 2, "--json")
                        .out())
                .isEqualTo(whole);
        colony("validate", scenario).assertFails(2, "wear.yaml:6: rules.0.rule", "Wear.java");
    }

    @Test
    void aSnapshotInMidReplayHoldsThePolicyOfAPendingEdit() throws IOException {
        Path policy = Files.writeString(folder.resolve("Still.java"), """
                import org.cellcolony.policy.*;
                public class Still implements Policy { public void decide(Perception cell, Intention next) { next.idle(); } }
                """);
        Path log = Files.writeString(
                folder.resolve("log.yaml"), "edits: [{tick: 25, do: setPolicy, colony: red, policy: Still.java}]");
        Path saved = folder.resolve("half.snapshot");
        String whole = colony("run", scenario, "--allow-code", "--orders", log, "--json")
                .hash();
        colony("run", scenario, "--allow-code", "--orders", log, "--seconds", 1, "--save", saved);
        Files.delete(policy);

        assertThat(colony("resume", saved, "--allow-code", "--seconds", 2, "--json")
                        .hash())
                .isEqualTo(whole)
                .isNotEqualTo(colony("run", scenario, "--allow-code", "--json").hash());
    }

    @Test
    void aRuleThatFailsOrEndsTheRunSaysSo() {
        colony("run", scenario, "--allow-code", "--seed", 4, "--set", "rules.0.parameters.rate=13")
                .assertFails(1, "the rule 'Wear' failed at tick 5 (seed 4)", "unlucky");
        colony("run", scenario, "--allow-code", "--set", "rules.0.parameters.rat=1")
                .assertFails(2, "did you mean 'rate'?");
        assertThat(colony("run", scenario, "--allow-code", "--set", "rules.0.parameters.rate=7")
                        .out())
                .contains("A rule ended the run (=worn\\u001B out) after 0.45 s (9 ticks). Winner: blue.");
    }

    @Test
    void aColonyThatJoinsInMidRunWinsWithItsTeam() throws IOException {
        Object[] command = {
            "run",
            scenario,
            "--allow-code",
            "--lineage",
            folder.resolve("lineage.csv"),
            "--set",
            "schedule.+={at: 1, do: addColony, name: green, team: blue, policy: idle, cells: [{count: 2}]}"
        };

        assertThat(colony(command).out()).contains("Winner: team blue (blue, green), the largest.");
        assertThat(folder.resolve("lineage.csv")).content().contains(",green,,1,,alive");
        JsonNode json = colony(
                        Stream.concat(Stream.of(command), Stream.of("--json")).toArray())
                .json();
        assertThat(json.get("winners")).hasToString("[\"blue\",\"green\"]");
        assertThat(json.at("/colonies/2/team").asString()).isEqualTo("blue");
    }

    @Test
    void aSweepVariesARuleAndAddsMeasures() throws IOException {
        Path plan =
                Files.writeString(Files.createDirectory(folder.resolve("plans")).resolve("plan.yaml"), """
                scenario: ../wear.yaml
                vary: {rules.0.parameters.rate: [1, 7, 13]}
                measures: [{name: clock, of: clock}, {name: again, measure: ../Pairs.java}]
                series: {everySeconds: 1}
                """);
        Path out = folder.resolve("out");
        colony("sweep", plan, "--out", out).assertFails(2, "--allow-code");

        assertThat(colony("sweep", plan, "--out", out, "--allow-code").out()).contains("2 ok, 1 failed");

        List<String> runs = Files.readAllLines(out.resolve("runs.csv"));
        assertThat(runs.get(0))
                .contains(",winner,ending,food,measure.wear,measure.none,measure.pairs,measure.clock,measure.again,");
        assertThat(runs.get(1)).contains(",time,red,,0,40,,2,40,2,");
        assertThat(runs.get(2)).contains(",rule,blue,'=worn");
        assertThat(runs.get(3)).contains("the rule 'Wear' failed at tick 5");
        assertThat(Files.readAllLines(out.resolve("series.csv")).get(3)).endsWith(",20,,2,20,2");
        assertThat(out.resolve("summary.csv")).content().contains("0,1,measure.wear,1,40,", "0,1,measure.none,0,,");
        assertThat(out.resolve("report.html")).content().contains("measure.again");
        assertThat(runs.get(1))
                .contains(colony("sweep", plan, "--allow-code", "--rerun", 0, "--json")
                        .hash());

        Files.writeString(folder.resolve("Wear.java"), RULE + "\n// edited");
        colony("sweep", plan, "--out", out, "--allow-code").assertFails(2, "'Wear.java' has changed");
        Files.writeString(plan, "scenario: ../wear.yaml\nmeasures: [{name: a, take: sum, of: waer}]");
        colony("sweep", plan, "--dry-run").assertFails(2, "plan.yaml:2", "did you mean 'wear'?");
        Files.writeString(plan, "scenario: ../wear.yaml\nvary: {rules.0.parameters.rat: [1, 2]}");
        colony("sweep", plan, "--allow-code", "--dry-run").assertFails(2, "plan.yaml:2", "did you mean 'rate'?");
        Files.writeString(plan, "scenario: ../wear.yaml\nvary: {rules.Wear.parameters.rate: [1, 200]}");
        assertThat(colony("validate", plan, "--allow-code").out()).contains("point 1 is invalid", "from 0 to 99");
        Files.writeString(plan, "scenario: ../wear.yaml\nvary: {variables.cell.waer: [1, 2]}");
        colony("validate", plan).assertFails(2, "plan.yaml:2", "did you mean 'wear'?");
    }

    @Test
    void tournamentsTuningAndTrainingPlayByTheRules() throws IOException {
        String blueWins = "rules.0.parameters.rate=7";
        Path tuned = Files.createDirectory(folder.resolve("elsewhere")).resolve("tuned.yaml");
        Path curve = folder.resolve("curve.csv");

        assertThat(colony(
                                "tournament",
                                scenario,
                                "idle",
                                "classic",
                                "--games",
                                2,
                                "--allow-code",
                                "--set",
                                "rules.0.parameters.rate=13")
                        .err())
                .contains("the rule 'Wear' failed");
        colony(
                "tune",
                scenario,
                "--allow-code",
                "--set",
                blueWins,
                "--colony",
                "red",
                "--vary",
                "traits.speed=1..9",
                "--games",
                1,
                "--generations",
                1,
                "--check-games",
                1,
                "--out",
                tuned);
        assertThat(tuned).content().contains("../Wear.java", "../Pairs.java");
        assertThat(colony("run", tuned, "--allow-code", "--json")
                        .json()
                        .get("stopReason")
                        .asString())
                .isEqualTo("rule");
        colony(
                "train",
                scenario,
                "--allow-code",
                "--set",
                blueWins,
                "--colony",
                "blue",
                "--games",
                2,
                "--generations",
                1,
                "--out",
                folder.resolve("net.json"),
                "--curve",
                curve);
        assertThat(Files.readAllLines(curve).get(1)).startsWith("1,1,");
    }
}
