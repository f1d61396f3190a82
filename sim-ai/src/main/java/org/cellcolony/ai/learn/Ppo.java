package org.cellcolony.ai.learn;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.WorkerPool;
import org.cellcolony.error.InvalidInputException;
import org.hipparchus.random.RandomGenerator;

/**
 * {@link TrainingMethod#PPO}: proximal policy optimisation (Schulman and others, 2017), with one network that all cells share.
 * It is written out here, since no library gives the same weights on every machine and for any number of threads.
 */
final class Ppo implements Improver {
    private static final int HIDDEN_UNITS = 64;
    private static final double FIRST_HIDDEN_SPREAD = 0.2;
    private static final int EPOCHS = 2;
    private static final int BATCH = 2048;
    private static final float CLIP = 0.2f;

    /** The parts of a batch that threads share. Their number is fixed, since it decides the order of the sums. */
    private static final int SHARDS = 8;

    // Both fall as 1 / (1 + generation / HALVING_GENERATIONS), so a training can be lengthened at any time.
    private static final double FIRST_RATE = 0.003;
    private static final double FIRST_ENTROPY_WEIGHT = 0.03;
    private static final double HALVING_GENERATIONS = 100;

    private final League league;
    private final int games;
    private final WorkerPool pool;

    Ppo(League league, int games, WorkerPool pool) {
        this.league = league;
        this.games = games;
        this.pool = pool;
    }

    @Override
    public Network untrained(Layout layout, int interval, RandomGenerator random) {
        return Network.untrained(layout, HIDDEN_UNITS, interval, FIRST_HIDDEN_SPREAD, random);
    }

    @Override
    public Improvement improve(Checkpoint state, int generation, RandomGenerator random) {
        Network network = state.network();
        Layout layout = network.layout;
        Adam actor = new Adam(new Perceptron(layout.features, network.hidden, layout.actions));
        Adam critic = new Adam(new Perceptron(layout.features, network.hidden, 1));
        List<Perceptron> stored = Stream.concat(actor.state(), critic.state()).toList();
        int storedSize = stored.stream().mapToInt(Perceptron::size).sum();
        if (generation == 1) {
            actor.weights.read(FloatBuffer.wrap(network.weights));
            // The critic starts with the actor's random hidden layer, and then takes some of its zeros.
            critic.weights.read(FloatBuffer.wrap(network.weights));
        } else if (state.optimiser().length == storedSize) {
            FloatBuffer floats = FloatBuffer.wrap(state.optimiser());
            stored.forEach(each -> each.read(floats));
        } else {
            throw new InvalidInputException("the checkpoint's optimiser does not fit its network");
        }

        List<League.Match> matches = IntStream.range(0, games)
                .mapToObj(game -> league.draw((long) generation * games + game, state, random))
                .toList();
        List<Rollout> rollouts = matches.stream()
                .map(match -> new Rollout(layout, actor.weights, critic.weights, match.seed()))
                .toList();
        List<TrainingGame> played =
                pool.map(games, game -> rollouts.get(game).play(matches.get(game), league.colony, network.interval));
        learn(
                rollouts.stream().flatMap(rollout -> rollout.kept.stream()).toList(),
                actor,
                critic,
                1 / (1 + generation / HALVING_GENERATIONS),
                random);

        FloatBuffer optimiser = FloatBuffer.allocate(storedSize);
        stored.forEach(each -> each.write(optimiser));
        float[] weights = new float[network.weights.length];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = Evolution.rounded(optimiser.get(index));
        }
        return new Improvement(network.with(weights), optimiser.array(), played);
    }

    private void learn(List<Experience> kept, Adam actor, Adam critic, double pace, RandomGenerator random) {
        double mean = kept.stream().mapToDouble(each -> each.advantage).reduce(0, Double::sum) / kept.size();
        double spread = Math.sqrt(kept.stream()
                        .mapToDouble(each -> (each.advantage - mean) * (each.advantage - mean))
                        .reduce(0, Double::sum)
                / kept.size());
        Loss loss = new Loss((float) mean, spread > 0 ? (float) spread : 1, (float) (pace * FIRST_ENTROPY_WEIGHT));
        List<Perceptron> actorGradients =
                Stream.generate(actor.weights::zeros).limit(SHARDS).toList();
        List<Perceptron> criticGradients =
                Stream.generate(critic.weights::zeros).limit(SHARDS).toList();
        List<Experience> order = new ArrayList<>(kept);
        int batches = (order.size() + BATCH - 1) / BATCH;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, new Random(random.nextLong()));
            for (int batch = 0; batch < batches; batch++) {
                List<Experience> part = share(order, batch, batches);
                pool.forEach(SHARDS, shard -> {
                    loss.addActorSlopes(share(part, shard, SHARDS), actor.weights, actorGradients.get(shard));
                    Loss.addCriticSlopes(share(part, shard, SHARDS), critic.weights, criticGradients.get(shard));
                });
                actor.step(actorGradients, (float) (pace * FIRST_RATE));
                critic.step(criticGradients, (float) (pace * FIRST_RATE));
            }
        }
    }

    private static List<Experience> share(List<Experience> all, long number, int shares) {
        return all.subList((int) (all.size() * number / shares), (int) (all.size() * (number + 1) / shares));
    }

    /** The clipped objective with a bonus for entropy, on advantages that are brought to a mean of 0 and a spread of 1. */
    private record Loss(float mean, float spread, float entropyWeight) {
        void addActorSlopes(List<Experience> batch, Perceptron actor, Perceptron gradient) {
            Perceptron.Pass pass = actor.newPass();
            for (Experience each : batch) {
                float[] scores = pass.forward(each.observation);
                float[] slopes = new float[scores.length];
                each.weigh(scores, slopes);
                toSlopes(each, scores, slopes);
                pass.backward(each.observation, slopes, gradient);
            }
        }

        /** Replaces the chances by the loss's slope by each score. */
        private void toSlopes(Experience each, float[] scores, float[] chances) {
            float advantage = (each.advantage - mean) / spread;
            float ratio = chances[each.action] / each.chance;
            boolean isClipped = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
            float pull = isClipped ? 0 : ratio * advantage;
            float meanScore = 0;
            for (int action = 0; action < scores.length; action++) {
                meanScore += chances[action] * scores[action];
            }
            for (int action = 0; action < scores.length; action++) {
                chances[action] *= pull + entropyWeight * (scores[action] - meanScore);
            }
            chances[each.action] -= pull;
        }

        static void addCriticSlopes(List<Experience> batch, Perceptron critic, Perceptron gradient) {
            Perceptron.Pass pass = critic.newPass();
            float[] slope = new float[1];
            for (Experience each : batch) {
                slope[0] = pass.forward(each.observation)[0] - (each.value + each.advantage);
                pass.backward(each.observation, slope, gradient);
            }
        }
    }
}
