package org.cellcolony.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Edit;
import org.cellcolony.Field;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page shows of fields and kinds of food. A second has 20 ticks. */
class FieldsPageTest extends InBrowser {
    private static ScenarioBuilder dish(double mesh) {
        return Scenario.builder(1000, 500)
                .colony(Colony.named("red").cells(Cell.at(500, 20)))
                .field(Field.named("größe", mesh).amountIn(Selection.rectangle(0, 0, 300, 500), 300))
                .at(1, Edit.setField("größe", Selection.all(), 0))
                .at(1, Edit.addToField("größe", Selection.rectangle(700, 250, 1000, 500), 75))
                .stopAfter(2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {50, 2})
    void aFieldIsDrawnWhereItIsAtTheTimeUntilItIsSwitchedOff(double mesh) throws IOException {
        open(save(Pages.of(dish(mesh).build())));

        scrubTo(19);
        assertThat(tinted()).containsExactly(true, false, false);
        assertThat(text("#fields")).isEqualTo("größepeak 0.002 · total 300");
        scrubTo(20);
        assertThat(tinted()).containsExactly(false, false, true);
        assertThat(text("#thinning").contains("3 by 3 squares")).isEqualTo(mesh == 2);
        click("#fields input");
        assertThat(tinted()).containsOnly(false);
    }

    private static List<Boolean> tinted() {
        return Stream.of(colourAt(150, 350), colourAt(850, 150), colourAt(850, 350))
                .map(colour -> !colour.equals(GROUND))
                .toList();
    }

    @Test
    void basesHaveTheColoursOfTheirKinds() throws IOException {
        open(save(Pages.of(dish(50).foodKinds("grass")
                .food(
                        Food.at(450, 150).kind("grass").radius(50),
                        Food.at(550, 350).radius(50))
                .build())));

        assertThat(key("#food-kinds")).containsExactly("plain", "grass");
        assertThat(List.of(colourAt(450, 150), colourAt(550, 350), GROUND)).doesNotHaveDuplicates();
    }
}
