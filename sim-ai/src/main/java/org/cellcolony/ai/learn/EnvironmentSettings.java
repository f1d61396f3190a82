package org.cellcolony.ai.learn;

import java.util.List;
import java.util.Map;
import org.cellcolony.policy.Policy;

/** What stays the same through all of an environment's episodes. */
record EnvironmentSettings(
        List<String> colonies, Layout layout, int slots, int interval, Policy fallback, Map<Reward, Double> weights) {
    Buffers newBuffers(int worlds) {
        return new Buffers(worlds, colonies.size(), slots, layout);
    }
}
