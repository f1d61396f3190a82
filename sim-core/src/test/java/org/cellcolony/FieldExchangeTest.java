package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.cellcolony.error.SimulationException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What passes between cells and fields. The field has one square, of 1,000,000 square units, unless a test says otherwise. */
class FieldExchangeTest {
    private static Scenario with(String field, String more) {
        return Worlds.plain("fields: [{name: gas, mesh: 1000, " + field + "}]\n" + more);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.4", "2, 1", "18, 1.8"})
    void uptakeFollowsMonod(double level, double unitsPerSecond) {
        World world = Worlds.idle(with("concentration: " + level, "uptake: {gas: {rate: 2, half: 2, worth: 0.26}}")
                .with("traits.mealsToSplit", 99));
        Cell cell = world.addCell("red", 50, 50);
        world.advance(10);

        assertThat(level * 1e6 - world.field("gas").total()).isCloseTo(10 * unitsPerSecond, withinPercentage(0.01));
        assertThat(cell.meals()).isEqualTo((int) (2.6 * unitsPerSecond));
        assertThat(world.colony("red").meals()).isEqualTo(cell.meals());
    }

    @Test
    void cellsShareASquareThatHasTooLittleByWhatTheyAsk() {
        World world = Worlds.idle(with("sources: [{amount: 8}]", "")
                .with("traits.mealsToSplit", 99)
                .with("colonies.red.uptake.gas", "{rate: 1000, half: 0, worth: 10}")
                .with("colonies.blue.uptake.gas", "{rate: 3000, half: 0, worth: 10}"));
        List<Cell> cells = List.of(world.addCell("red", 50, 50), world.addCell("blue", 90, 50));
        world.step();

        assertThat(cells).extracting(Cell::meals).containsExactly(20, 60);
        assertThat(world.field("gas").total()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.8})
    void wellFedCellsDoubleAtOnePaceInTicksOfAnyLength(double tick) {
        World world = Worlds.idle(
                with("concentration: 1", "uptake: {gas: {rate: 1, half: 0}}").with("world.tickSeconds", tick));
        world.addCell("red", 500, 500);
        world.advance(20);

        // A split every 3 s, and at most a tick late, since a surplus passes on.
        assertThat(world.population()).isEqualTo(64);
    }

    @Test
    void harmGoesWithTheConcentrationAndKills() {
        World world = Worlds.idle(with("concentration: 2", "harm: {gas: 5}").with("traits.armour", 99));
        Cell cell = world.addCell("red", 50, 50);
        world.advance(3);
        assertThat(cell.health()).isEqualTo(10);

        world.advance(1.05);
        assertThat(world.colony("red").killed()).isEqualTo(1);
    }

    @Test
    void aPolicysSecretionReplacesTheCellsOwnRate() {
        Policy burst = (cell, next) -> {
            if (cell.tick() == 3) {
                next.secrete("gas", 0.5);
            }
        };
        World world = playedBy(burst, with("decay: 0", "secretion: {gas: {rate: 20, max: 400}}"))
                .build();
        world.addCell("red", 50, 50);
        step(world, 5);

        assertThat(world.field("gas").total()).isEqualTo(2 + 3 * 10);
    }

    @Test
    void whatAPolicyAskedForLastsThroughRestsAndPassesToDaughters() {
        Scenario scenario = with("concentration: 1", "uptake: {gas: {rate: 1, half: 0}}")
                .with(Map.of("fields.+", "{name: ahl, mesh: 1000}", "secretion", "{ahl: {max: 40}}"));
        World world =
                playedBy((cell, next) -> next.secrete("ahl", 0.5), scenario).build();
        world.addCell("red", 500, 500);
        world.edit(Edit.setTrait(Selection.all(), Trait.FEED_COOLDOWN, 2));
        world.advance(10);

        assertThat(world.population()).isEqualTo(8);
        assertThat(world.field("ahl").total()).isEqualTo((double) world.cellSteps());
    }

    @Test
    void anUptakeDoesNotFulfilAnOrderToFeedButAMealThereDoes() {
        World world = Worlds.idle(
                with("concentration: 1", "uptake: {gas: {rate: 0.25, half: 0}}").with("traits.mealsToSplit", 99));
        Cell cell = world.addCell("red", 50, 50);
        Food base = world.addFood(Food.at(800, 50));
        world.submit(Selection.all().feedAt(base.id()));
        world.advance(30);

        assertThat(base.amount()).isEqualTo(99);
        assertThat(cell.order()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gass | 1 | secretion: {gas: 1} | did you mean 'gas'?
            gas  | 2 | secretion: {gas: 1} | from 0 to 1
            gas  | 1 | name: none          | cannot secrete 'gas'
            """)
    void aPolicyCannotSecreteBeyondTheRules(String field, double share, String keys, String cause) {
        World world = playedBy((cell, next) -> next.secrete(field, share), with("decay: 0", keys))
                .build();
        world.addCell("red", 50, 50);

        assertThatThrownBy(world::step).isInstanceOf(SimulationException.class).hasMessageContaining(cause);
    }

    @Test
    void aCellNeitherSensesNorFeedsThroughAWallThatCutsItsSquare() {
        List<Double> sensed = new ArrayList<>();
        Policy sensing = (cell, next) -> sensed.addAll(
                List.of(cell.concentration("gas"), cell.concentrationAt("gas", 150, 50), cell.gradientX("gas")));
        Scenario scenario = with(
                "sources: [{x: 150, y: 50, amount: 9}]",
                "walls: [{x: 130, y: 0, width: 1, height: 1000}]\nuptake: {gas: {rate: 1, half: 0}}\nsecretion: {gas: 20}");
        World world = playedBy(sensing, scenario.with("fields.gas.mesh", 100)).build();
        world.addCell("red", 120, 50);
        world.step();

        assertThat(sensed).containsExactly(0.0, 0.0, 0.0);
        assertThat(List.of(world.field("gas").amount(0, 0), world.field("gas").amount(1, 0)))
                .containsExactly(1.0, 9.0);
    }
}
