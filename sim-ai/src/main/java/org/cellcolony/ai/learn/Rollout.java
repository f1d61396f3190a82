package org.cellcolony.ai.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.cellcolony.WorldView;

/** One game of {@link Ppo}, in which each cell draws its actions by their chances. */
final class Rollout {
    /**
     * In cells gained: three meals and a split make one. A death costs only what the cell would still have earned, since
     * cells that fear it leave the contested food to their rivals. A few captures decide a game.
     */
    private static final Map<Reward, Double> REWARDS = Map.of(
            Reward.MEAL,
            0.2,
            Reward.SPLIT,
            0.4,
            Reward.RIVAL_DAMAGE,
            1.25,
            Reward.CAPTURE,
            12.0,
            Reward.WIN,
            1.0,
            Reward.COLONY_SHARE,
            1.0);

    /** For each decision to claim an objective. It is about what a seat earns; without it, no cell keeps on for long enough to capture one. */
    private static final float CLAIM_REWARD = 0.06f;

    private static final float DISCOUNT = 0.985f;
    private static final float TRACE = 0.9f;
    private static final int SLOTS = 1024;

    /**
     * How many of each step's decisions are learned from, on average at most. So the few cells of the opening, on which the game
     * turns, count as much as the crowd of the end.
     */
    private static final double KEPT_PER_STEP = 40;

    private final Layout layout;
    private final Perceptron.Pass actor;
    private final Perceptron.Pass critic;
    private final SplittableRandom random;
    private final float[] chances;
    private final List<Experience> all = new ArrayList<>();

    /** The decisions to learn from. Their advantages are known once the game is played. */
    final List<Experience> kept = new ArrayList<>();

    Rollout(Layout layout, Perceptron actor, Perceptron critic, long seed) {
        this.layout = layout;
        this.actor = actor.newPass();
        this.critic = critic.newPass();
        random = new SplittableRandom(seed);
        chances = new float[layout.actions];
    }

    TrainingGame play(League.Match match, String colony, int interval) {
        EnvironmentBuilder builder = Environment.builder(match.scenario(), colony)
                .observer(layout.observer)
                .actionSet(layout.actionSet)
                .interval(interval)
                .slots(SLOTS);
        match.others().forEach(builder::opponent);
        Stream.of(Reward.values()).forEach(reward -> builder.reward(reward, REWARDS.getOrDefault(reward, 0.0)));
        try (Environment environment = builder.build()) {
            environment.reset(match.seed());
            Buffers buffers = environment.buffers();
            WorldView world = environment.world(0);
            double shareSeconds = 0;
            Map<Long, Experience> latest = decide(buffers, Map.of());
            while (buffers.terminated().get(0) == 0 && buffers.truncated().get(0) == 0) {
                double start = world.seconds();
                environment.step();
                shareSeconds += TrainingGame.share(world, colony) * (world.seconds() - start);
                collectRewards(buffers, latest);
                boolean isOver =
                        buffers.terminated().get(0) != 0 || buffers.truncated().get(0) != 0;
                latest = isOver ? Map.of() : decide(buffers, latest);
            }
            estimateAdvantages();
            return TrainingGame.of(world, colony, match.scenario().stopSeconds(), shareSeconds);
        }
    }

    /** Takes and returns each cell's latest decision, by id. */
    private Map<Long, Experience> decide(Buffers buffers, Map<Long, Experience> before) {
        Map<Long, Experience> latest = new HashMap<>();
        int first = all.size();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (buffers.alive().get(slot) != 0) {
                Experience now = decide(buffers, slot);
                long id = buffers.ids().get(slot);
                Experience earlier = before.get(
                        before.containsKey(id) ? id : buffers.parentIds().get(slot));
                if (earlier != null) {
                    earlier.followers.add(now);
                }
                latest.put(id, now);
                all.add(now);
            }
        }
        all.subList(first, all.size()).stream()
                .filter(each -> random.nextDouble() * latest.size() < KEPT_PER_STEP)
                .forEach(kept::add);
        return latest;
    }

    private Experience decide(Buffers buffers, int slot) {
        float[] observation = new float[layout.features];
        buffers.observations().get(slot * layout.features, observation);
        int legal = 0;
        for (int action = 0; action < layout.actions; action++) {
            legal |= buffers.legalActions().get(slot * layout.actions + action) << action;
        }
        Experience now = new Experience(observation, legal);
        now.weigh(actor.forward(observation), chances);
        double left = random.nextDouble();
        for (int action = 0; action < layout.actions && left >= 0; action++) {
            if (chances[action] > 0) {
                now.action = action;
                left -= chances[action];
            }
        }
        now.chance = chances[now.action];
        now.value = critic.forward(observation)[0];
        buffers.actions().put(slot, now.action);
        return now;
    }

    private void collectRewards(Buffers buffers, Map<Long, Experience> latest) {
        for (int slot = 0; slot < SLOTS; slot++) {
            long id = buffers.ids().get(slot);
            Experience last = id == 0 ? null : latest.get(id);
            if (last != null) {
                boolean isClaim = layout.actionSet.choice(last.action) == Choice.CLAIM_OBJECTIVE;
                last.reward = buffers.cellRewards().get(slot) + (isClaim ? CLAIM_REWARD : 0);
                last.isCutOff = buffers.fates().get(slot) != Buffers.DIED;
            }
        }
    }

    /** Generalised advantage estimation along the family tree: after a split, the return is the mean of the daughters'. */
    private void estimateAdvantages() {
        for (int index = all.size() - 1; index >= 0; index--) {
            Experience now = all.get(index);
            float future = now.followers.isEmpty() && now.isCutOff ? now.value : 0;
            for (Experience follower : now.followers) {
                future += (follower.value + TRACE * follower.advantage) / now.followers.size();
            }
            now.advantage = now.reward + DISCOUNT * future - now.value;
        }
        // Only the kept decisions stay in memory.
        all.forEach(each -> each.followers.clear());
        all.clear();
    }
}
