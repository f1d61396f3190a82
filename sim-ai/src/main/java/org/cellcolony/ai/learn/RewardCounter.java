package org.cellcolony.ai.learn;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.event.Event;

/** Turns one world's events into rewards and fates. */
final class RewardCounter {
    private final Map<Reward, Double> weights;
    private final Slots slots;
    private final String colony;
    private int population;
    private int rivals;

    RewardCounter(Map<Reward, Double> weights, Slots slots, String colony) {
        this.weights = new EnumMap<>(weights);
        this.slots = slots;
        this.colony = colony;
    }

    void start(World world) {
        population = world.colony(colony).population();
        rivals = Rivals.population(world, colony);
    }

    /** Rewards the cells for what happened since the last call, and returns the colony's reward. */
    double count(World world, boolean isOver) {
        world.takeEvents().forEach(this::countEvent);
        double reward = weight(Reward.GROWTH) * (world.colony(colony).population() - population)
                + weight(Reward.RIVAL_GROWTH) * (Rivals.population(world, colony) - rivals)
                + (isOver ? outcome(world) : 0);
        start(world);
        slots.addRewardToAllSteered(weight(Reward.COLONY_SHARE) * reward);
        return reward;
    }

    private double outcome(World world) {
        List<Colony> winners = world.winners();
        Colony own = world.colony(colony);
        if (own.population() == 0 || (!winners.isEmpty() && !winners.contains(own))) {
            return weight(Reward.LOSS);
        }
        return winners.isEmpty() ? 0 : weight(Reward.WIN);
    }

    private void countEvent(Event event) {
        int slot = slots.steeredSlotOf(event.id());
        switch (event.kind()) {
            case ATE -> slots.addReward(slot, weight(Reward.MEAL));
            case HARMED -> slots.addReward(slot, weight(Reward.DAMAGE_TAKEN) * event.amount());
            case STRUCK -> {
                slots.addReward(slot, weight(Reward.DAMAGE_DEALT) * event.amount());
                slots.addReward(slots.steeredSlotOf(event.otherId()), weight(Reward.DAMAGE_TAKEN) * event.amount());
            }
            case SPLIT -> end(slot, Buffers.SPLIT, Reward.SPLIT);
            case DIED -> end(slot, Buffers.DIED, Reward.DEATH);
            default -> {}
        }
    }

    private void end(int slot, byte fate, Reward reward) {
        if (slot != Slots.NONE) {
            slots.addReward(slot, weight(reward));
            slots.end(slot, fate);
        }
    }

    private double weight(Reward reward) {
        return Objects.requireNonNull(weights.get(reward));
    }
}
