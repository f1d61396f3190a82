package org.cellcolony.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Bots;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyCheckTest {
    @TempDir
    Path folder;

    private static PolicyCheck briefly(PolicyCheck check) {
        return check.withoutScenes().alsoOn("duel", Scenarios.duel().with("stop.seconds", 5));
    }

    @Test
    void theHunterPassesAndItsCostIsReported() {
        PolicyReport report = PolicyCheck.allowingCode(Bots.HUNTER)
                .withGuard(Guard.standard())
                .run();
        report.assertPassed();
        assertThat(report.remarks()).isEmpty();
        assertThat(report.toString())
                .containsPattern(
                        "crowd: [\\d,]+ ns for each cell and tick; \\d+ steps a decision, and at most 1\\d\\d of 1,000,000");
    }

    private static final class Counter implements Policy {
        private final List<String> constant = List.of("a");
        private final AtomicLong calls = new AtomicLong();

        @Override
        public void decide(Perception cell, Intention next) {
            next.walkTo((double) (calls.incrementAndGet() % 1000), constant.size(), 0);
        }
    }

    @Test
    void stateInAFieldIsNamedWithWhatItSpoils() {
        PolicyReport report = PolicyCheck.of(Counter::new).run();
        assertThat(report.problems())
                .anyMatch(problem -> problem.contains("PolicyCheckTest.Counter.calls changes"))
                .anyMatch(problem -> problem.contains("after a restore"))
                .anyMatch(problem -> problem.equals("crowd: the result depends on the number of threads"))
                .hasSize(3);
        assertThatThrownBy(report::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("3 problems");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static Map<Long, double[]> seen = new HashMap<>();     | seen.computeIfAbsent(0L, id -> new double[1])[0] = cell.x(); | Bot.seen changes
            static class Far { static boolean odd; }               | Far.odd = cell.tick() % 2 == 0 && cell.tick() < 50;          | Bot.Far.odd changes
            ''                                                     | next.walkTo(Math.random() * 900, 0, 0);                      | two runs of one seed differ
            static class Idle { static int bad = 1 / "".length(); } | throw new Error("todo");                                    | threw java.lang.Error: todo (Bot.java:5)
            ''                                                     | cell.objectives().get(0);                                    | (Bot.java:5) at tick 20
            """)
    void eachFaultOfASourceIsFound(String members, String body, String expected) throws IOException {
        assertThat(briefly(PolicyCheck.allowingCode(Bots.write(folder, "Bot", members, body)))
                        .run()
                        .problems())
                .singleElement()
                .asString()
                .contains(expected);
    }

    @Test
    void unseededChanceIsFoundEvenIfTheColonyDiesOut() {
        Scenario doomed = Scenario.parse(
                "{world: {width: 900, height: 900}, traits: {lifetime: 3}, colonies: [{name: red, cells: [{x: 9, y: 9}]}]}");
        PolicyCheck check = PolicyCheck.of(() -> (cell, next) -> next.walkTo(Math.random() * 900, 900, 0));
        assertThat(check.withoutScenes().alsoOn("doomed", doomed).run().problems())
                .singleElement()
                .asString()
                .contains("two runs");
    }

    @Test
    void aMissingEnemyIsMetEvenIfADuelAlwaysHasOne() {
        PolicyReport report = PolicyCheck.of(() -> (cell, next) -> next.attack(cell.nearestEnemy()))
                .run();
        assertThat(report.problems())
                .anyMatch(problem -> problem.contains("alone") && problem.contains("attack was given no enemy"));
    }

    @Test
    void impossibleIntentionsAndBreachesAreOnlyRemarks() throws IOException {
        PolicyReport report = briefly(
                        PolicyCheck.allowingCode(Bots.write(folder, "Bot", "", "System.nanoTime(); next.attack(-1);")))
                .run();
        assertThat(report.hasPassed()).isTrue();
        assertThat(report.remarks())
                .containsExactly(
                        "duel: 486 impossible intentions to attack a cell that does not exist",
                        "under a guard it would forfeit: Bot.java:5: the guard does not allow System.nanoTime (no clock)");
    }

    @Test
    void anObjectCannotBeGuarded() {
        assertThatThrownBy(() -> PolicyCheck.of(Policies::classic)
                        .withGuard(Guard.standard())
                        .run())
                .hasMessageContaining("allowingCode");
    }
}
