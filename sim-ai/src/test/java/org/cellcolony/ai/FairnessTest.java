package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.cellcolony.Cell;
import org.cellcolony.Colony;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FairnessTest {
    /** They share a base in the middle, so that seats, last units, blows and pushes are all contested. */
    private static final Scenario MIRRORED = Scenario.builder(700, 700)
            .colony(Colony.named("first").cells(Cell.at(200, 200).count(8).spread(60)))
            .colony(Colony.named("second").mirrorOf("first"))
            .trait(Trait.ENEMY_SIGHT, 150)
            .food(
                    Food.at(200, 200).amount(20).mirror(),
                    Food.at(350, 350).amount(40).seats(5))
            .stopAfter(60)
            .stopWhen(StopWhen.LAST_COLONY)
            .build();

    @ParameterizedTest
    @EnumSource(Physics.class)
    void theFirstListedColonyWinsHalfOfFourHundredSeeds(Physics physics) {
        List<String> winners = LongStream.rangeClosed(1, 400)
                .parallel()
                .mapToObj(seed -> {
                    World world =
                            World.builder(MIRRORED).physics(physics).seed(seed).build();
                    world.run();
                    return world.winner().map(Colony::name);
                })
                .flatMap(Optional::stream)
                .toList();

        int firstWins = Collections.frequency(winners, "first");
        System.out.println(
                physics + ": the first colony won " + firstWins + " of " + winners.size() + " decided games");
        assertThat(winners.size()).isGreaterThan(300);
        double standardError = Math.sqrt(winners.size() * 0.25);
        assertThat((double) firstWins).isCloseTo(winners.size() / 2.0, within(2.58 * standardError));
    }
}
