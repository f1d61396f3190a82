package org.cellcolony.ai.contest;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.ai.internal.contest.Referee;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;

/** Plays variants of a scenario, and judges them for one colony. */
final class CandidateGames {
    private static final double LEAD_WEIGHT = 0.5;
    private static final double PACE_WEIGHT = 0.25;

    /** Fitness also tells a wide or quick win from a narrow one, which guides a search where all win or all lose. */
    record Outcome(double score, double fitness) {}

    private final String colony;
    private final Map<String, Function<PolicySpec, Policy>> makers;
    private final WorkerPool pool;
    private final GameCounter counter;

    CandidateGames(
            String colony, Map<String, Function<PolicySpec, Policy>> makers, WorkerPool pool, GameCounter counter) {
        this.colony = colony;
        this.makers = makers;
        this.pool = pool;
        this.counter = counter;
    }

    /** Builds a world and drops it, to learn of a policy that cannot be made. */
    void check(Scenario scenario) {
        builderOf(scenario, policiesOf(scenario)).build().close();
    }

    double fitness(Scenario scenario, long[] seeds) {
        return play(scenario, seeds).mapToDouble(Outcome::fitness).reduce(0, Double::sum) / seeds.length;
    }

    double[] scores(Scenario scenario, long[] seeds) {
        return play(scenario, seeds).mapToDouble(Outcome::score).toArray();
    }

    private Stream<Outcome> play(Scenario scenario, long[] seeds) {
        Map<String, Policy> policies = policiesOf(scenario);
        Outcome[] outcomes = new Outcome[seeds.length];
        pool.forEach(seeds.length, game -> {
            try (World world = builderOf(scenario, policies).seed(seeds[game]).build()) {
                world.run();
                outcomes[game] = judge(world, scenario.stopSeconds());
            }
            counter.addGame();
        });
        return Arrays.stream(outcomes);
    }

    private Map<String, Policy> policiesOf(Scenario scenario) {
        Map<String, Policy> policies = new LinkedHashMap<>();
        makers.forEach((name, maker) -> policies.put(
                name, maker.apply(requireNonNull(scenario.policies().get(name)))));
        return policies;
    }

    private static WorldBuilder builderOf(Scenario scenario, Map<String, Policy> policies) {
        WorldBuilder builder = World.builder(scenario);
        policies.forEach(builder::policy);
        return builder;
    }

    private Outcome judge(World ended, double timeLimit) {
        double score = Referee.scoreOf(ended, colony);
        double own = ended.colony(colony).population();
        double rival = ended.colonies().stream()
                .filter(other -> !other.isNeutral()
                        && !other.team().equals(ended.colony(colony).team()))
                .mapToInt(Colony::population)
                .max()
                .orElse(0);
        double lead = (own - rival) / (own + rival + 1);
        double timeLeft = ended.seconds() < timeLimit ? 1 - ended.seconds() / timeLimit : 0;
        return new Outcome(score, score + LEAD_WEIGHT * lead + PACE_WEIGHT * (2 * score - 1) * timeLeft);
    }
}
