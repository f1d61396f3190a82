package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoliciesTest {
    private static final List<String> NAMES = List.of("classic", "idle", "random", "forager", "raider", "guardian");

    /** What red did over some duels against classic. */
    private record ActionPlayer(long meals, long blows, double meanDistanceFromHome, long impossible) {}

    private static ActionPlayer conductOf(Scenario duel) {
        long meals = 0;
        long blows = 0;
        long impossible = 0;
        List<Double> distances = new ArrayList<>();
        for (int seed = 1; seed <= 8; seed++) {
            World world = World.builder(duel).seed(seed).build();
            world.recordEvents(true);
            world.advance(15);
            world.cells().stream()
                    .filter(cell -> cell.colony().index() == 0)
                    .forEach(cell -> distances.add(Math.hypot(cell.x() - 200, cell.y() - 200)));
            world.run();
            blows += world.takeEvents().stream()
                    .filter(event -> event.kind() == Event.Kind.STRUCK
                            && event.colony().orElseThrow().equals("red"))
                    .count();
            meals += world.colony("red").meals();
            impossible += world.colony("red").impossibleIntentions();
        }
        return new ActionPlayer(
                meals,
                blows,
                distances.stream().mapToDouble(each -> each).average().orElseThrow(),
                impossible);
    }

    private static Scenario duelWith(String policy) {
        return Scenarios.duel().with("colonies.red.policy", policy);
    }

    @Test
    void theScriptedPoliciesReallyDiffer() {
        Map<String, ActionPlayer> conduct =
                NAMES.stream().collect(Collectors.toMap(name -> name, name -> conductOf(duelWith(name))));
        System.out.println(conduct);
        assertThat(conduct.values()).doesNotHaveDuplicates().allMatch(each -> each.impossible() == 0);
        assertThat(conduct.get("idle").meals()).isZero();
        assertThat(conduct.get("forager").blows()).isZero();
        assertThat(conduct.get("forager").meals())
                .isGreaterThan(2 * conduct.get("random").meals());
        assertThat(conduct.get("guardian").blows()).isPositive();
        assertThat(conduct.get("raider").meanDistanceFromHome())
                .isGreaterThan(3 * conduct.get("guardian").meanDistanceFromHome());
    }

    @ParameterizedTest
    @CsvSource({
        "random, changeChance",
        "random, walkDistance",
        "forager, fleeDistance",
        "raider, feedAtHunger",
        "raider, focusDistance",
        "guardian, guardDistance"
    })
    void aParameterChangesTheGameAndSurvivesASnapshot(String policy, String parameter) {
        World plain = World.of(duelWith(policy));
        World tuned = World.of(duelWith(policy).with("colonies.red.parameters." + parameter, 0.9));
        World restored = Snapshot.fromBytes(tuned.snapshot().toBytes()).restore();
        Stream.of(plain, tuned, restored).forEach(World::run);
        assertThat(restored.hash()).isEqualTo(tuned.hash()).isNotEqualTo(plain.hash());
        assertThatThrownBy(() -> duelWith(policy).with("colonies.red.parameters." + parameter, -1))
                .hasMessageContaining("from 0 to");
    }

    @Test
    void aWorldsScenarioNamesItsSeedAndPolicies() {
        World built = World.builder(Scenarios.duel())
                .seed(9)
                .policy("blue", Policies.raider())
                .build();
        World again = World.of(Scenario.parse(built.scenario().toYaml()));
        Stream.of(built, again).forEach(World::run);
        assertThat(again.hash()).isEqualTo(built.hash());
    }

    @Test
    void theDuelIsMirrored() {
        World world = World.of(Scenarios.duel());
        assertThat(world.colonies()).extracting(Colony::population).containsExactly(6, 6);
        assertThat(world.food())
                .hasSize(14)
                .allMatch(food -> world.foodAt(1600 - food.x(), 1600 - food.y()).stream()
                        .anyMatch(twin -> Math.abs(twin.x() + food.x() - 1600) < 1e-9));
    }
}
