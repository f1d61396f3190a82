package org.cellcolony.ai.learn;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.rules.Trait;

/** Turns one world's events into the rewards and fates of one colony. */
final class RewardCounter {
    private static final float[] NO_TERMS = new float[Reward.COUNT];

    private final double[] weights;
    private final Buffers buffers;
    private final int index;
    private final Slots slots;
    private final String colony;
    private int population;
    private int rivals;
    private boolean hasOutcome;

    /** Takes the colony's index in the buffers. */
    RewardCounter(Map<Reward, Double> weights, Buffers buffers, int index, Slots slots, String colony) {
        this.weights = Stream.of(Reward.values())
                .mapToDouble(reward -> requireNonNull(weights.get(reward)))
                .toArray();
        this.buffers = buffers;
        this.index = index;
        this.slots = slots;
        this.colony = colony;
    }

    void start(World world) {
        hasOutcome = false;
        countCells(world);
        beginStep();
    }

    void beginStep() {
        buffers.colonyRewards().put(index, 0);
        buffers.colonyTerms().put(index * Reward.COUNT, NO_TERMS);
    }

    /** Call in the event's own tick, in which a cell that it struck is still there. */
    void count(Event event, World world) {
        switch (event.kind()) {
            case ATE -> pay(event.id(), Reward.MEAL, 1);
            case HARMED -> pay(event.id(), Reward.DAMAGE_TAKEN, event.amount());
            case STRUCK -> countBlow(event, world);
            case OBJECTIVE_TAKEN -> pay(event.id(), Reward.CAPTURE, 1);
            case SPLIT -> end(event.id(), Buffers.SPLIT, Reward.SPLIT);
            case DIED -> end(event.id(), Buffers.DIED, Reward.DEATH);
            default -> {}
        }
    }

    /** Pays the colony. One that dies out has its outcome at once, though the game may go on. */
    void endStep(World world, boolean isOver) {
        if (hasOutcome) {
            return;
        }
        int before = population;
        int rivalsBefore = rivals;
        countCells(world);

        hasOutcome = isOver || population == 0;
        double whole = term(Reward.GROWTH, population - before)
                + term(Reward.RIVAL_GROWTH, rivals - rivalsBefore)
                + (hasOutcome ? outcome(world) : 0);
        buffers.colonyRewards().put(index, (float) whole);
        slots.forEachSteered(slot -> slots.pay(slot, Reward.COLONY_SHARE, whole, weights[Reward.COLONY_SHARE.index()]));
    }

    private void countCells(World world) {
        population = world.colony(colony).population();
        rivals = Rivals.population(world, colony);
    }

    private double outcome(World world) {
        List<Colony> winners = world.winners();
        if (population == 0 || (!winners.isEmpty() && !winners.contains(world.colony(colony)))) {
            return term(Reward.LOSS, 1);
        }
        return winners.isEmpty() ? 0 : term(Reward.WIN, 1);
    }

    private double term(Reward reward, int amount) {
        buffers.colonyTerms().put(index * Reward.COUNT + reward.index(), (float) amount);
        return weights[reward.index()] * amount;
    }

    private void countBlow(Event blow, World world) {
        pay(blow.otherId(), Reward.DAMAGE_TAKEN, blow.amount());
        if (pay(blow.id(), Reward.DAMAGE_DEALT, blow.amount())) {
            world.cell(blow.otherId())
                    .filter(struck -> !struck.colony().isNeutral())
                    .ifPresent(rival ->
                            pay(blow.id(), Reward.RIVAL_DAMAGE, blow.amount() / rival.trait(Trait.MAX_HEALTH)));
        }
    }

    private void end(long id, byte fate, Reward reward) {
        if (pay(id, reward, 1)) {
            slots.end(slots.slotOf(id), fate);
        }
    }

    /** Returns false for a cell that the learner did not steer. */
    private boolean pay(long id, Reward reward, double amount) {
        int slot = slots.steeredSlotOf(id);
        if (slot != Slots.NONE) {
            slots.pay(slot, reward, amount, weights[reward.index()]);
        }
        return slot != Slots.NONE;
    }
}
