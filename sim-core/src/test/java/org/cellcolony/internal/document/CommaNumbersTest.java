package org.cellcolony.internal.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.cellcolony.OrderLog;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommaNumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1,000, 2,500]       | 1,000
            [0,5, 1,5]           | 0,5
            [0,5,\\n  1,5]       | 0,5
            [500, 1,500]         | 1,500
            [1, -2,5, 4]         | -2,5
            [1,000]              | 1,000
            [0,05]               | 0,05
            [1,000,2,000]        | 1,000,2,000
            [1,250,500, 3]       | 1,250,500
            [1.234,5, 2]         | 1.234,5
            [1,234.5, 2]         | 1,234.5
            """)
    void aNumberWithACommaIsRefused(String list, String number) {
        String typed = list.replace("\\n", "\n");
        String complaint = "'" + number + "' is not a number; write numbers with a decimal point and no comma";
        assertThatThrownBy(() -> DocumentParser.parse("vary:\n  food.0.amount: " + typed, "a.yaml"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("a.yaml:2: vary.food.0.amount: " + complaint);
        assertThatThrownBy(() -> DocumentParser.parseValue(typed, "--set")).hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [50,70,90]                | [50,70,90]
            [50,100]                  | [50,100]
            [50,70,90, 110]           | [50,70,90,110]
            [10,20,30,\\n  40,50]     | [10,20,30,40,50]
            [0.5,1.5, 2.5]            | [0.5,1.5,2.5]
            [[0,0], [200,0],[10,500]] | [[0,0],[200,0],[10,500]]
            [red,blue, green]         | ["red","blue","green"]
            [1 , 5, 2]                | [1,5,2]
            """)
    void anOrdinaryListStaysOne(String list, String json) {
        assertThat(DocumentWriter.toCompactJson(DocumentParser.parse(list.replace("\\n", "\n"), "a.yaml")))
                .isEqualTo(json);
    }

    @Test
    void jsonKeepsItsOwnRules() {
        assertThat(DocumentWriter.toCompactJson(DocumentParser.parse("[0,5, 1,5]", "a.json")))
                .isEqualTo("[0,5,1,5]");
        assertThatThrownBy(() -> DocumentParser.parse("{\"a\": [1,000, 2,500]}", "a.json"))
                .hasMessageStartingWith("a.json:1: a: '1,000' is not a number");
    }

    @Test
    void cornersAndIdsMayBeGroupedBySpaces() {
        assertThat(OrderLog.parse("orders: [{rectangle: [0,0, 400,400], do: hold}, {cells: [1,2, 3], do: hold}]")
                        .orders())
                .containsExactly(
                        Selection.rectangle(0, 0, 400, 400).hold(),
                        Selection.ids(1, 2, 3).hold());
        assertThatThrownBy(() -> OrderLog.parse("orders: [{cells: [1,000], do: hold}]"))
                .hasMessageContaining("'1,000' is not a number");
    }
}
