package org.cellcolony.sweep.internal.plan;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.cellcolony.ai.Scenarios;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyOverlapsTest {
    private static void check(String keys) {
        KeyOverlaps.check(PlanReader.read(DocumentParser.parse("scenario: duel\n" + keys, "plan")), Scenarios.duel());
    }

    private static void assertRefused(String keys, String... parts) {
        assertThatThrownBy(() -> check(keys))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(parts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colonies.blue.traits.speed | [30, 120]                  | colonies.*.traits.speed    | [70]
            colonies.blue.traits.speed | {min: 1, max: 2, step: 1}  | colonies.1.traits.speed    | [70]
            colonies.blue.policy       | [idle]                     | colonies[blue].policy      | [raider]
            colonies.01.policy         | [idle]                     | colonies.1.policy          | [raider]
            food                       | [[{x: 1, y: 1}]]           | food.0.amount              | [5, 6]
            food                       | [[], [{x: 1, y: 1}]]       | food.*.amount              | [5, 6]
            walls                      | [[], [{x: 1, y: 1}]]       | walls.0.x                  | [5, 6]
            colonies                   | [[{name: a}, {name: b}]]   | colonies.b.traits.speed    | [5, 6]
            colonies.1.traits          | [{speed: 1}, {armour: 2}]  | colonies.blue.traits.speed | [5, 6]
            map.file                   | [a.txt, b.txt]             | map.rows                   | [[.]]
            """)
    void variedKeysThatShareAValueAreRefusedInEitherOrder(String one, String values, String other, String others) {
        String first = "  " + one + ": " + values + "\n";
        String second = "  " + other + ": " + others + "\n";

        assertRefused("vary:\n" + first + second, "plan:4: vary." + other + ": ", "vary." + one + " set the same");
        assertRefused("vary:\n" + second + first, "vary." + one + ": ", "vary." + other + " set the same");
    }

    @Test
    void entriesThatThePlanItselfBringsAreKnownByNameAndNumber() {
        assertRefused("""
                set: {colonies: [{name: blue}, {name: a.b}]}
                vary: {colonies.a.b.policy: [idle], colonies.1.policy: [raider]}""", "colonies.a.b.policy", "colonies.1.policy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                    | colonies.red.traits.speed: [1], colonies.1.traits.speed: [2]
                                                    | colonies.*.traits.speed: [1], colonies.red.traits.armour: [2]
                                                    | traits.speed: [1], colonies.red.traits.speed: [2]
                                                    | colonies.red.policy: [forager], colonies.red.parameters.a: [2]
                                                    | colonies.nobody.policy: [idle], a..b: [1], name.x: [1]
            colonies.*.traits.speed: 1              | colonies.red.traits.speed: [2]
            colonies.red.traits.speed: 1            | colonies.*.traits.speed: [2]
            food: [{x: 1, y: 1}]                    | food.0.amount: [2]
            colonies: [{name: blue}, {name: green}] | colonies.blue.policy: [idle], colonies.1.policy: [idle]
            """)
    void variedKeysThatAllTakeEffectPassAndBadOnesAreLeftToTheScenario(String fixed, String varied) {
        assertThatCode(() -> check("set: {" + (fixed == null ? "" : fixed) + "}\nvary: {" + varied + "}"))
                .doesNotThrowAnyException();
    }
}
