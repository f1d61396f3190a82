package org.cellcolony.ai.learn;

/** One learning colony of one world, and its part of the buffers. */
record LearningColony(String name, int index, Slots slots, LearnerPolicy policy, RewardCounter rewards) {
    /** Takes the colony's index in the buffers. */
    static LearningColony of(String name, int index, EnvironmentSettings settings, Buffers buffers) {
        int first = index * settings.slots();
        Slots slots = new Slots(buffers, settings.layout(), first, settings.slots());
        return new LearningColony(
                name,
                index,
                slots,
                new LearnerPolicy(settings.layout(), slots, first, settings.slots(), settings.fallback()),
                new RewardCounter(settings.weights(), buffers, index, slots, name));
    }
}
