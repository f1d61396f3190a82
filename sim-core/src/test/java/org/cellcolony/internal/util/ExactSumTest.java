package org.cellcolony.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactSumTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "-60, 60", "-1074, 1023", "1015, 1023"})
    void itEqualsTheSumInDecimalsForNumbersOfAnySize(int leastExponent, int mostExponent) {
        SplittableRandom random = new SplittableRandom(1);
        ExactSum sum = new ExactSum();
        BigDecimal expected = BigDecimal.ZERO;
        assertThat(sum.value()).isZero();

        for (int count = 0; count < 300; count++) {
            double value = Math.scalb(random.nextDouble(-1, 1), random.nextInt(leastExponent, mostExponent + 1));
            sum.add(value);
            expected = expected.add(new BigDecimal(value));
        }

        assertThat(sum.value()).isEqualByComparingTo(expected);
    }
}
