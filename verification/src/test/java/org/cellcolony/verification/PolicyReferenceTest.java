package org.cellcolony.verification;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.policy.SeenObjective;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyReferenceTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                Perception.class,
                Intention.class,
                Seen.class,
                SeenCell.class,
                SeenFood.class,
                SeenObjective.class
            })
    void everyMethodIsInTheReference(Class<?> type) throws IOException {
        String reference = Files.readString(Path.of("../docs/policy-reference.md"));

        assertThat(type.getDeclaredMethods())
                .extracting(Method::getName)
                .allSatisfy(name -> assertThat(reference).contains("`" + name + "("));
    }
}
