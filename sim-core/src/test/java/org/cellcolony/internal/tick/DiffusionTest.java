package org.cellcolony.internal.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ScenarioReader;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.RandomTerrain;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.TickWorkers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffusionTest {
    /** In 2 to the minus 31: just under a fifth, and odd, so that every bit of a product counts. */
    private static final long SHARE = 429_496_727;

    @ParameterizedTest
    @CsvSource({"400, 400, 1", "400, 400, 7", "400, 400, 20", "400, 5, 5", "5, 400, 5", "10, 10, 5", "5, 5, 5"})
    void aSubstepEqualsTheRuleWorkedOutSquareBySquare(int width, int height, int mesh) {
        String scenario = """
                world: {width: %s, height: %s, tickSeconds: 1}
                colonies: [{name: red}]
                fields: [{name: gas, mesh: %s, diffusion: %s}]
                """.formatted(width, height, mesh, Math.scalb((double) SHARE * mesh * mesh, -31));
        Blueprint blueprint = ScenarioReader.read(DocumentParser.parse(scenario, "test"), PolicyCatalog.EMPTY);
        for (long seed = 0; seed < 6; seed++) {
            FieldAmounts field = new WorldState(blueprint, seed).fields[0];
            field.squares = field.squares.among(RandomTerrain.of(seed));
            // The squares in walls hold something too, as they do under a new wall.
            long[] before = new SplittableRandom(seed)
                    .longs(field.squares.count(), 0, FieldAmounts.MOST)
                    .toArray();
            IntStream.range(0, before.length).forEach(square -> field.set(square, before[square]));

            new Diffusion(field, blueprint.arena(), new TickWorkers(1)).diffuse();

            assertThat(IntStream.range(0, before.length).mapToLong(field::get).toArray())
                    .as("seed %d", seed)
                    .isEqualTo(afterSubstep(before, field.squares));
        }
    }

    private static long[] afterSubstep(long[] before, Squares squares) {
        long[] offers = Arrays.stream(before)
                .map(amount -> BigInteger.valueOf(amount)
                        .multiply(BigInteger.valueOf(SHARE))
                        .shiftRight(31)
                        .longValueExact())
                .toArray();
        long[] after = before.clone();
        for (int square = 0; square < after.length; square++) {
            for (int sign : new int[] {-1, 1}) {
                after[square] += offers[squares.stepAlongX(square, sign)] - offers[square];
                after[square] += offers[squares.stepAlongY(square, sign)] - offers[square];
            }
        }
        return after;
    }
}
