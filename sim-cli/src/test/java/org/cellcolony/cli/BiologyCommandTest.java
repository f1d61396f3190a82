package org.cellcolony.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cellcolony.cli.Result.colony;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Fields, diets, chance and genes in the command's outputs. */
class BiologyCommandTest {
    @TempDir
    Path folder;

    private Path dish() throws IOException {
        return Files.writeString(folder.resolve("dish.yaml"), """
                world: {width: 200, height: 100}
                fields: [{name: sugar, mesh: 100, concentration: 1}]
                foodKinds: [grass]
                food: [{x: 5, y: 5, kind: grass, seats: 0, amount: 7}]
                colonies:
                  - name: red
                    policy: chemotaxis
                    parameters: {field: sugar}
                    traits: {deathRate: 0.1}
                    uptake: {sugar: {rate: 1, half: 0}}
                    genes: {tumbleRate: {min: 0, max: 9, step: 0.5}}
                    cells: [{count: 20}]
                stop: {seconds: 5}
                """);
    }

    @Test
    void everyOutputHasThem() throws IOException {
        Path fields = folder.resolve("fields.csv");
        Path stats = folder.resolve("stats.csv");
        Path lineage = folder.resolve("lineage.csv");
        JsonNode result = colony("run", dish(), "--json", "--fields", fields, "--stats", stats, "--lineage", lineage)
                .json();

        List<String> squares = Files.readAllLines(fields);
        assertThat(squares)
                .map(row -> row.replaceFirst(",[\\d.]+$", ""))
                .containsExactly("field,x,y,amount", "sugar,50,50", "sugar,150,50");
        assertThat(squares.stream()
                        .skip(1)
                        .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[3]))
                        .sum())
                .isLessThan(20_000)
                .isCloseTo(result.get("field.sugar").asDouble(), within(1e-9));
        assertThat(Files.readAllLines(stats))
                .startsWith(
                        "tick,seconds,colony,population,births,meals,starved,aged,killed,chanceDeaths,food,food.grass,field.sugar,mean.tumbleRate",
                        "0,0,red,20,0,0,0,0,0,0,7,7,20000,1");
        assertThat(Files.readAllLines(lineage).get(0)).endsWith("fate,tumbleRate");
        assertThat(Files.readAllLines(lineage))
                .filteredOn(row -> row.contains(",chance,"))
                .isNotEmpty()
                .hasSize(result.at("/colonies/0/chanceDeaths").asInt());
        assertThat(result.at("/colonies/0/means/tumbleRate").asDouble())
                .isBetween(0.5, 1.5)
                .isNotEqualTo(1);
        assertThat(colony("run", dish()).out()).contains("tumbleRate of red", "field.sugar");
    }

    @Test
    void aResumedRunEndsAsTheUnbrokenOne() throws IOException {
        Path saved = folder.resolve("half.snapshot");
        colony("run", dish(), "--seconds", 3.5, "--save", saved);

        assertThat(colony("resume", saved, "--seconds", 5, "--json").hash())
                .isEqualTo(colony("run", dish(), "--json").hash());
    }

    @Test
    void aSweepHasTheColumnsThatOnlySomePointsHave() throws IOException {
        Path plan = Files.writeString(folder.resolve("plan.yaml"), """
                scenario: classic
                set: {stop.seconds: 1}
                vary:
                  traits.deathRate: [0, 1]
                  fields: [[], [{name: gas, mesh: 500}]]
                """);
        colony("sweep", plan, "--out", folder.resolve("out"));

        assertThat(Files.readAllLines(folder.resolve("out/runs.csv")).get(0)).contains("red.chanceDeaths", "field.gas");
    }

    @Test
    void aGeneThatTheBuiltInPolicyLacksIsRefusedWithItsLine() throws IOException {
        Path typo = Files.writeString(dish(), Files.readString(dish()).replace("tumbleRate", "tumbelRate"));

        colony("validate", typo).assertFails(2, "dish.yaml", "11", "no gene 'tumbelRate'; did you mean 'tumbleRate'?");
    }

    @Test
    void theManualsFirstExampleRuns() throws IOException {
        String page = Files.readString(Path.of("../docs/biology.md"));
        Path scenario = Files.writeString(folder.resolve("first.yaml"), page.split("```(yaml)?", -1)[1]);

        assertThat(colony("run", scenario, "--seconds", 40, "--json")
                        .json()
                        .at("/colonies/0/births")
                        .asInt())
                .isPositive();
    }

    @Test
    void anotherPolicyMayTakeOverAColonyWhoseGeneItLacks() throws IOException {
        Result run = colony("run", dish(), "--policy", "red=forager");
        Result tournament = colony(
                "tournament",
                dish(),
                "chemotaxis",
                "forager",
                "--games",
                2,
                "--set",
                "colonies.+={name: blue, mirrorOf: red}");

        assertThat(List.of(run.code(), tournament.code()))
                .as(run.err() + tournament.err())
                .containsOnly(0);
        assertThat(run.err()).contains("the gene 'tumbleRate' of 'red' has no effect");
    }

    @Test
    void aCrowdReachesItsQuorumAndAFewCellsDoNot() throws IOException {
        Path scenario = Files.writeString(folder.resolve("quorum.yaml"), """
                world: {width: 200, height: 200}
                fields: [{name: ahl, mesh: 20, diffusion: 2000, decay: 1}]
                traits: {radius: 0.1}
                colonies: [{name: red, secretion: {ahl: {max: 10}}, cells: [{count: 1}]}]
                stop: {seconds: 15}
                """);
        // Each cell keeps up a total of its rate over the decay. The quorum is a total of 400.
        for (Map.Entry<Integer, Double> crowd : Map.of(100, 100.0, 500, 5000.0).entrySet()) {
            JsonNode result = colony(
                            "run",
                            scenario,
                            "--json",
                            "--policy",
                            "red=../examples/policies/Quorum.java",
                            "--set",
                            "colonies.red.cells.0.count=" + crowd.getKey())
                    .json();
            assertThat(result.get("field.ahl").asDouble()).isCloseTo(crowd.getValue(), withinPercentage(5));
        }
    }
}
