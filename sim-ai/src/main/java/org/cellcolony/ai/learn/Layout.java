package org.cellcolony.ai.learn;

import java.util.List;
import java.util.stream.IntStream;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.policy.Perception;

/** An observer with an action set: the sizes of a learner's rows, and which of a cell's actions are legal. */
final class Layout {
    static final Layout BASIC = new Layout(Observers.basic(), ActionSet.basic());

    final Observer observer;
    final ActionSet actionSet;
    final int features;
    final int actions;
    final int controls;

    /** By action, or -1. Reading one is quicker than asking the cell again. */
    private final int[] requiredFeatures;

    Layout(Observer observer, ActionSet actionSet) {
        this.observer = Observers.join(observer);
        this.actionSet = actionSet;
        features = this.observer.features().size();
        actions = actionSet.actionCount();
        controls = actionSet.controls().size();
        requiredFeatures = IntStream.range(0, actions)
                .map(action -> actionSet.requiredFeature(action, observer).orElse(-1))
                .toArray();
    }

    boolean isBasic() {
        return observer.parts().equals(List.of(Observers.basic())) && actionSet.equals(ActionSet.basic());
    }

    /** Writes a cell's observation over zeros, and returns a bit for each of its legal actions. */
    int observe(Perception cell, float[] observations, int offset) {
        observer.write(cell, observations, offset);
        int legal = 0;
        for (int action = 0; action < actions; action++) {
            int feature = requiredFeatures[action];
            boolean isLegal = feature < 0 ? actionSet.choice(action).isLegal(cell) : observations[offset + feature] > 0;
            legal |= isLegal ? 1 << action : 0;
        }
        return legal;
    }

    /** The legal action with the highest score. The first wins a tie, and NaN never wins. */
    int best(float[] scores, int offset, int legal) {
        int best = 0;
        float highest = Float.NEGATIVE_INFINITY;
        for (int action = 0; action < actions; action++) {
            if (scores[offset + action] > highest && (legal & 1 << action) != 0) {
                best = action;
                highest = scores[offset + action];
            }
        }
        return best;
    }

    /** A control as it takes effect: from -1 to 1, and 0 for NaN. */
    static float clipped(float control) {
        return Float.isNaN(control) ? 0 : Math.max(-1, Math.min(1, control));
    }
}
