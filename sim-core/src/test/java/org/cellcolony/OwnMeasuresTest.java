package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import org.cellcolony.error.SimulationException;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnMeasuresTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            take: count                               | 4
            take: count, colony: red, rectangle: [0, 0, 250, 1000] | 2
            take: sum, of: infected                   | 2
            take: mean, of: x, colony: red            | 300
            take: sd, of: x, colony: red              | 264.5751311064591
            take: min, of: y                          | 50
            take: max, of: x, where: {infected: 1}    | 200
            take: mean, of: speed                     | 70
            take: max, of: age                        | 1
            take: min, of: hunger                     | 1
            take: sum, of: health, team: blue         | 40
            of: season                                | 3
            take: count, where: {infected: 5}         | 0
            take: sum, of: x, where: {infected: 5}    | 0
            take: mean, of: x, where: {infected: 5}   | NaN
            take: max, of: x, where: {infected: 5}    | NaN
            take: sd, of: x, colony: blue             | NaN
            """)
    void aDeclaredMeasureHasItsValue(String keys, double expected) {
        World world = Worlds.idle("measures: [{name: it, " + keys + "}]");
        DoubleStream.of(100, 200, 600).forEach(x -> world.addCell("red", x, 100));
        world.addCell("blue", 900, 50);
        world.edit(Edit.setVariable(Selection.ids(1, 2), "infected", 1));
        world.edit(Edit.setVariable("season", 3));
        world.advance(1);

        assertThat(List.of(
                        world.measure("it"),
                        Measures.of(world.scenario()).valuesOf(world.frame()).get("measure.it")))
                .containsOnly(expected);
    }

    @Test
    void aMeanHasNoStrayDigits() {
        World world = Worlds.idle("measures: [{name: it, take: mean, of: infected}]");
        world.edit(Edit.addCell("red", Cell.scattered(3000)));
        world.edit(Edit.setVariable(Selection.all().randomCount(15), "infected", 1));
        assertThat(world.measure("it")).isEqualTo(0.005);
        world.edit(Edit.setVariable("infected", 0.1));
        assertThat(world.measure("it")).isEqualTo(0.1);
    }

    @Test
    void aMeasureInJavaIsWorkedOutOnlyWhenAskedAndFailsByName() {
        AtomicInteger calls = new AtomicInteger();
        Scenario scenario = Worlds.plain("seed: 9")
                .withMeasure("ratio", view -> (double) calls.incrementAndGet() / view.population())
                .withMeasure("broken", view -> view.cells().get(0).x());
        World world = Worlds.idle(scenario);
        step(world, 3);

        assertThat(calls).hasValue(0);
        assertThat(world.fullHash()).isEqualTo(stepped(Worlds.idle("seed: 9")).fullHash());
        assertThat(world.measure("ratio")).isNaN();
        assertThatThrownBy(() -> world.measure("broken"))
                .isInstanceOf(SimulationException.class)
                .hasMessageContaining("the measure 'broken' failed at tick 3 (seed 9)");
        assertThatThrownBy(() -> world.measure("ratoi")).hasMessageContaining("did you mean 'ratio'?");
    }

    private static World stepped(World world) {
        step(world, 3);
        return world;
    }
}
