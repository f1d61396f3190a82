package org.cellcolony.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.Measure;
import org.cellcolony.Rule;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Policies;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Parameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sweep from Java, with objects in and rows out. */
class SweepObjectsTest {
    private static final Parameter BITE = Parameter.of("bite", 0, 0, 9);
    private static final Rule FROST = ((Rule)
                    tick -> tick.edit(Edit.damage(Selection.all().ofColony("blue"), tick.parameter(BITE))))
            .withParameters(BITE);

    @TempDir
    Path folder;

    private static SweepPlanBuilder plan() {
        Scenario scenario = Scenario.builder(1000, 1000)
                .colony(Colony.named("red").cells(Cell.at(100, 100)))
                .colony(Colony.named("pink").team("red"))
                .colony(Colony.named("blue").cells(Cell.at(900, 900).count(2)))
                .stopAfter(2)
                .build();
        return SweepPlan.builder(scenario)
                .rule("frost", FROST)
                .policy("blue", (cell, next) -> {})
                .varyPolicy("red", Map.of("walker", (cell, next) -> next.walkTo(900, 100, 0), "idle", Policies.idle()))
                .vary("rules.frost.parameters.bite", List.of(0, 2))
                .measure("x", world -> world.colony("red").cells().get(0).x())
                .measure("health", Measure.mean("health", Selection.all().ofColony("blue")))
                .seriesEvery(1);
    }

    @Test
    void theRowsHaveTheValuesAndTheMeasures() throws IOException {
        List<SweepRow> rows = Sweep.of(plan().build()).run(folder).rows();

        assertThat(rows.stream()
                        .map(row -> String.join(
                                " ",
                                row.text("colonies.red.policy"),
                                row.text("rules.frost.parameters.bite"),
                                row.text("winner"))))
                .containsExactly("idle 0 blue", "idle 2 red", "walker 0 blue", "walker 2 red");
        assertThat(rows)
                .allMatch(SweepRow::isOk)
                .extracting(row -> row.measure("health"))
                .containsExactly(40.0, Double.NaN, 40.0, Double.NaN);
        assertThat(rows.get(2).series("x")).hasToString("{0.0=100.0, 1.0=103.5, 2.0=173.5}");
        assertThat(rows.get(0).number("blue.population")).isEqualTo(2);
        assertThat(String.join(",", rows.get(0).columns()))
                .isEqualTo(Files.readAllLines(folder.resolve("runs.csv")).get(0));
        assertThat(folder.resolve("summary.csv")).content().contains("1,idle,2,pink.wins,1,1,");
        assertThatThrownBy(() -> rows.get(0).measure("helth")).hasMessageContaining("did you mean 'measure.health'?");
    }

    @Test
    void aFolderGoesOnOnlyWithTheSameObjects() {
        Sweep.of(plan().build()).run(folder);

        assertThat(Sweep.of(plan().replicates(2).build()).run(folder).rows()).hasSize(8);
        assertThatThrownBy(() -> Sweep.of(plan().replicates(2)
                                .policy("blue", Policies.raider())
                                .build())
                        .run(folder))
                .hasMessageContaining("'policy own for blue' has changed");
    }

    @Test
    void aMeasureThatThrowsFailsItsRunByName() {
        SweepRow row = Sweep.of(
                        plan().measure("broken", world -> world.food().get(0).x())
                                .build())
                .run(folder)
                .rows()
                .get(0);

        assertThat(row.text("error")).contains("the measure 'broken' failed at tick 0 (seed " + row.text("seed") + ")");
        assertThat(row.measure("x")).isNaN();
    }

    @Test
    void aLabelStandsForOnePolicy() {
        assertThatThrownBy(() -> plan().varyPolicy("blue", Map.of("walker", Policies.raider())))
                .hasMessageContaining("'walker' stands for another policy");
    }

    @Test
    void sparkIsRefusedAnObject() {
        assertThatThrownBy(() ->
                        Sweep.builder(plan().build()).spark("local[2]").build().run(folder))
                .hasMessageContaining("Spark cannot be sent an object");
    }
}
