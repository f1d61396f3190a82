package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;

/** The chart's counters and means, and the colours by value. */
class EvolutionPageTest extends OnEachScreen {
    private static final String LOW = "#6e48c8";
    private static final String MIDDLE = "#26baaa";
    private static final String HIGH = "#fff482";

    @Test
    void aLoneColonyThatEvolvesOpensOnItsTraitAndIsNoWinner() throws IOException {
        Scenario evolution = Scenarios.evolution().with("stop.seconds", 60);
        World world = World.of(evolution);
        world.run();
        Colony colony = world.colonies().get(0);
        open(save(Pages.of(evolution)));

        assertThat(text("#chart-picker option:checked")).isEqualTo("Mean " + text("#colour-picker option:checked"));
        assertThat(shown("outcome"))
                .isEqualTo("Time was up after 60 s, with " + colony.population() + " cells of grazers alive.");
        scrubTo(world.tick());
        choose("#colour-picker", "feedInterval");
        assertThat(number("document.querySelector('.colony-value').title"))
                .isEqualTo(colony.mean(Trait.FEED_INTERVAL).orElseThrow());
        assertThat(chartHas("#colony-chart", RED)).isTrue();
        choose("#chart-picker", "Meals");
        assertThat(number("document.querySelector('.colony-value').title")).isEqualTo((double) colony.meals());
        choose("#chart-picker", "Food left");
        assertThat(number("byId('measure-value').title")).isEqualTo(Math.floor(world.foodLeft()));
    }

    @Test
    void cellsTakeTheColourOfAVariableOnOneScaleForTheWholeRun() throws IOException {
        open("""
                variables: {cell: {load: 10}}
                colonies:
                  - {name: red, policy: idle, cells: [{x: 50, y: 100}]}
                  - {name: blue, policy: idle, cells: [{x: 150, y: 100}]}
                schedule:
                  - {at: 1, do: setVariable, variable: load, value: 20, colony: blue}
                  - {at: 2, do: setVariable, variable: load, value: 30, colony: blue}
                stop: {seconds: 3}
                """);
        assertThat(colourAt(52, 102)).isEqualTo(RED);

        choose("#colour-picker", "load");

        assertThat(shown("colour-scale")).isEqualTo("10 30");
        assertThat(colourAt(152, 102)).isEqualTo(LOW);
        scrubTo(20);
        assertThat(colourAt(152, 102)).isEqualTo(MIDDLE);
        scrubTo(40);
        assertThat(List.of(colourAt(52, 102), colourAt(152, 102))).containsExactly(LOW, HIGH);
        choose("#colour-picker", "Colony");
        assertThat(colourAt(152, 102)).isEqualTo(BLUE);
    }

    @Test
    void aTinyTraitHasItsColoursAndAColonyWithNoCellsHasNoMean() throws IOException {
        open("""
                traits: {deathRate: 0.00001}
                mutation: {deathRate: {min: 0, max: 1, step: 0.000001}}
                colonies:
                  - {name: red, policy: idle, cells: [{x: 50, y: 100}]}
                  - {name: blue, policy: idle, traits: {deathRate: 0.00003}, cells: [{x: 150, y: 100}]}
                schedule: [{at: 1, do: addColony, name: green, policy: idle, traits: {deathRate: 0.00002}, cells: [{x: 100, y: 50}]}]
                stop: {seconds: 2}
                """);

        choose("#colour-picker", "deathRate");

        assertThat(List.of(colourAt(52, 102), colourAt(152, 102))).containsExactly(LOW, HIGH);
        assertThat(string("[...document.querySelectorAll('.colony-value')].map(each => each.textContent)"))
                .isEqualTo("1e-5,3e-5,none");
    }

    @Test
    void theTotalOfAFieldAndAWorldsVariableCanBeCharted() throws IOException {
        open("""
                variables: {world: {season: 3}}
                fields: [{name: gas, mesh: 20}]
                colonies: [{name: red, policy: idle, cells: [{x: 50, y: 100}]}]
                schedule: [{at: 1, do: addToField, field: gas, x: 10, y: 10, amount: 7}]
                stop: {seconds: 2}
                """);
        scrubTo(30);

        choose("#chart-picker", "Total of gas");
        assertThat(shown("measure-value")).isEqualTo("7");
        choose("#chart-picker", "season");
        assertThat(shown("measure-value")).isEqualTo("3");
    }
}
