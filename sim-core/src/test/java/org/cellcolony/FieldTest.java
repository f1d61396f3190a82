package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cellcolony.Fixtures.ERRATIC;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.SimulationException;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a field does by itself, and how it is edited and measured. */
class FieldTest {
    private static World idle(String keys, String fields) {
        return Worlds.idle(Scenario.parse("colonies: [{name: red}]\n" + keys + "\nfields: " + fields));
    }

    private static World withGas(String keys) {
        return Worlds.idle("fields: [{name: gas, " + keys + "}]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.05, 5})
    void aPuffsVarianceIs2DtInTicksOfAnyLength(double tick) {
        World world = idle(
                "world: {width: 1500, height: 1500, tickSeconds: " + tick + "}",
                "[{name: gas, mesh: 12, diffusion: 350, sources: [{x: 750, y: 750, amount: 5000}]}]");
        world.advance(10);

        for (String axis : List.of("gas.x", "gas.y")) {
            assertThat(Measure.mean(axis, Selection.all()).of(world)).isCloseTo(750, within(1e-6));
            assertThat(Math.pow(Measure.sd(axis, Selection.all()).of(world), 2))
                    .isCloseTo(7000, withinPercentage(0.01));
        }
        assertThat(world.field("gas").total()).isEqualTo(5000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 2})
    void decayAndSourcesFollowTheirEquationInTicksOfAnyLength(double tick) {
        World world = idle(
                "world: {width: 100, height: 100, tickSeconds: " + tick + "}",
                "[{name: gas, mesh: 10, diffusion: 9, decay: 0.2, concentration: 0.1, sources: [{rate: 30}]}]");
        world.advance(10);

        assertThat(world.field("gas").total()).isCloseTo(150 + 850 * Math.exp(-2), withinPercentage(0.001));
    }

    @Property(tries = 40, seed = "14")
    void nothingPassesAWallOfAnySlantOrIsLost(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double top = random.nextDouble(60, 240);
        double bottom = random.nextDouble(60, 240);
        double mesh = random.nextDouble(4, 30);
        World world = playedBy(
                        ERRATIC,
                        Scenario.builder(300, 200)
                                .seed(seed)
                                .tickSeconds(0.2)
                                .walls(Wall.polygon(top, 0, top + 0.01, 0, bottom + 0.01, 200, bottom, 200))
                                .field(Field.named("gas", mesh)
                                        .diffusion(mesh * mesh * random.nextDouble(9))
                                        .amountAt(20, 100, 1e9 / 3))
                                .secretion("gas", 5)
                                .trait(Trait.RADIUS, 1)
                                .colony(Colony.named("red")
                                        .cells(Cell.at(30, 100).count(20)))
                                .build())
                .build();
        step(world, 50);

        Field gas = world.field("gas");
        for (int row = 0; row < gas.rows(); row++) {
            double wall = top + (bottom - top) * gas.centreY(row) / 200;
            for (int column = 0; column < gas.columns(); column++) {
                assertThat(gas.amount(column, row)).isBetween(0.0, gas.centreX(column) > wall ? 0 : 1e9);
            }
        }
        assertThat(gas.total()).isCloseTo(1e9 / 3 + 1000, within(1e-6));
    }

    @Test
    void bandsOfRowsLeaveNoSeam() {
        World world = idle(
                "world: {width: 401, height: 401, tickSeconds: 1}",
                "[{name: gas, mesh: 1, diffusion: 50, sources: [{x: 200.5, y: 200.5, amount: 1e6}]}]");
        step(world, 3);

        Field gas = world.field("gas");
        assertThat(gas.amount(200, 160)).isPositive();
        for (int place = 0; place < 401; place++) {
            assertThat(gas.amount(200, place)).isEqualTo(gas.amount(place, 200));
        }
    }

    @Test
    void aNewWallTrapsWhatIsUnderItUntilItIsTakenDown() {
        World world = withGas("mesh: 100, diffusion: 1e5, concentration: 1");
        World fork = world.fork();
        world.edit(Edit.addWall(Wall.rectangle(100, 0, 100, 1000)));
        world.edit(Edit.setField("gas", Selection.rectangle(0, 0, 200, 1000), 0));
        step(world, 20);
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(column -> world.field("gas").amount(column, 4)))
                .containsExactly(0.0, 1e4, 1e4);
        assertThat(world.field("gas").concentrationAt(150, 450)).isZero();

        world.edit(Edit.removeWall(150, 500));
        step(world, 20);
        assertThat(world.field("gas").amount(0, 4)).isGreaterThan(5000);
        assertThat(List.of(world.field("gas").total(), fork.field("gas").total()))
                .containsExactly(9e5, 1e6);
    }

    @Test
    void editsSpreadAnAmountExactlyAndOneThatIsRefusedChangesNothing() {
        World world = withGas("mesh: 100");
        Field gas = world.field("gas");

        assertThat(world.edit(Edit.addToField("gas", Selection.rectangle(0, 0, 300, 100), 1)))
                .isEqualTo(3);
        assertThat(gas.total()).isEqualTo(1);
        assertThat(world.edit(Edit.addToField("gas", Selection.circle(910, 910, 1), 1e9)))
                .isEqualTo(1);
        world.edit(Edit.addToField("gas", 20, 20, -7));
        assertThat(List.of(gas.amount(0, 0), gas.amount(1, 0), gas.amount(9, 9)))
                .containsExactly(0.0, 0.333333333, 1e9);

        String before = world.fullHash();
        assertThatThrownBy(() -> world.edit(Edit.addToField("gas", Selection.all(), 1)))
                .hasMessageContainingAll("'gas'", "1,000,000,000");
        assertThatThrownBy(() -> world.edit(Edit.addToField("gas", Selection.circle(-99, 0, 9), 1)))
                .hasMessageContaining("outside the world");
        assertThatThrownBy(() -> Edit.setField("gas", Selection.ids(1), 1)).hasMessageContaining("Selection.rectangle");
        assertThat(world.fullHash()).isEqualTo(before);
    }

    @Test
    void aSquareThatOverflowsFailsTheRunByName() {
        assertThatThrownBy(() ->
                        withGas("mesh: 100, sources: [{x: 5, y: 5, rate: 1e9}]").advance(2))
                .isInstanceOf(SimulationException.class)
                .hasMessageContainingAll("tick 21", "'gas'", "larger unit");
    }

    @Test
    void fieldsThatWouldFillTheHeapAreRefusedBeforeAnyIsMade() {
        long fitting = Runtime.getRuntime().maxMemory() / 4 / 900_000_000;
        String fields = IntStream.rangeClosed(0, (int) fitting)
                .mapToObj(index -> "{name: f" + index + ", mesh: 0.1}")
                .collect(Collectors.joining(", "));

        assertThatThrownBy(() -> Worlds.plain("fields: [" + fields + "]"))
                .hasMessageContainingAll("100,000,000 squares", "heap", "-Xmx");
    }

    @Test
    void measuresAndTheGradientReadARamp() {
        World world = withGas("mesh: 250");
        for (int column = 0; column < 4; column++) {
            world.edit(Edit.setField("gas", Selection.rectangle(250 * column, 0, 250 * column + 250, 1000), column));
        }
        world.addCell("red", 500, 300);
        Field gas = world.field("gas");
        Selection east = Selection.rectangle(500, 0, 1000, 1000);

        assertThat(List.of(gas.concentrationAt(437.5, 300), gas.gradientX(400, 300), gas.gradientY(400, 300)))
                .containsExactly(1.25, 0.004, 0.0);
        assertThat(Stream.of(
                                Measure.sum("gas", east),
                                Measure.mean("gas", east),
                                Measure.min("gas", east),
                                Measure.max("gas", east),
                                Measure.mean("gas.x", east),
                                Measure.mean("gas.atCell", Selection.all()),
                                Measure.count(Selection.all().where("gas.atCell", 2, 3)))
                        .map(measure -> measure.of(world)))
                .containsExactly(1.25e6, 2.5, 2.0, 3.0, 775.0, 1.5, 0.0);
    }

    @Test
    void theFogHidesTheSquaresThatNoCellOfTheTeamSenses() {
        World world = withGas("mesh: 100, concentration: 1");
        world.edit(Edit.addWall(Wall.rectangle(0, 195, 1000, 10)));
        world.addCell("red", 50, 50);

        Field seen = world.frame().seenBy("red").field("gas");
        assertThat(List.of(seen.amount(6, 0), seen.amount(7, 0), seen.amount(0, 2)))
                .containsExactly(1e4, 0.0, 0.0);
    }

    @Test
    void aSmallAmountDecaysAtItsRateThoughATickTakesLessThanABillionth() {
        World world = idle(
                "world: {width: 1, height: 1, tickSeconds: 0.01}",
                "[{name: gas, mesh: 1, decay: 0.001, concentration: 1e-5}]");
        world.advance(200);

        assertThat(world.field("gas").total()).isCloseTo(1e-5 * Math.exp(-0.2), withinPercentage(2));
    }
}
