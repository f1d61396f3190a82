package org.cellcolony.internal.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnbarredRowsTest {
    private static String scenario(String rows) {
        return "map:\n  rows:" + rows.replace("\n", "\n    ") + "\n  tileSize: 9\ncolonies: [{name: red}]\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\n########\nR..f...B\n########",
                "\n....\n#..#",
                " # the level\n....\n....",
                "\n####\n....\n#..#\n....",
                "\n@@@@\n@..@",
                " R..f\n####",
                " ####\nR..f",
                "\n#  #\n. .."
            })
    void aMapDrawnWithNoBarIsRefused(String rows) {
        assertThatThrownBy(() -> UnbarredRows.parse(scenario(rows), "a.yaml"))
                .hasMessageStartingWith("a.yaml:2: map.rows: ")
                .hasMessageContaining("write 'rows: |'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " |\n####\n....",
                "\n|\n####\n....",
                " R..f",
                " &my-rows |\n####\n....",
                " !!str |\n####\n....",
                " ['####',\n'....']",
                "\nR..f",
                "\n# just one row\nR..f",
                "\n#top\n- '####'\n- ....",
                "\n#top\n\"####\\n....\""
            })
    void rowsThatYamlKeepsAreRead(String rows) {
        assertThat(UnbarredRows.parse(scenario(rows), "a.yaml"))
                .isEqualTo(DocumentParser.parse(scenario(rows), "a.yaml"));
    }

    @Test
    void anotherSyntaxErrorKeepsItsOwnMessage() {
        assertThatThrownBy(() -> UnbarredRows.parse(scenario("\n- ....\n- ....") + "food: [", "a.yaml"))
                .hasMessageNotContaining("rows: |");
    }
}
