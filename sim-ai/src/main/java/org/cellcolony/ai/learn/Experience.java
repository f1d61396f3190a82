package org.cellcolony.ai.learn;

import java.util.ArrayList;
import java.util.List;

/** One decision of one cell in a game of {@link Ppo}, and what came of it. */
final class Experience {
    final float[] observation;

    /** A bit for each legal action. */
    final int legal;

    int action;

    /** Of that action, when it was taken. */
    float chance;

    float value;
    float reward;
    float advantage;

    /** The cell's next decision, or the first of each daughter. None after its death. */
    final List<Experience> followers = new ArrayList<>(1);

    /** Whether the cell lived on, but not in the learner's sight. Its own value then stands for what follows. */
    boolean isCutOff;

    Experience(float[] observation, int legal) {
        this.observation = observation;
        this.legal = legal;
    }

    /** Fills {@code chances} with the softmax of the scores over the legal actions. */
    void weigh(float[] scores, float[] chances) {
        float highest = Float.NEGATIVE_INFINITY;
        for (int each = 0; each < scores.length; each++) {
            highest = isLegal(each) ? Math.max(highest, scores[each]) : highest;
        }
        float sum = 0;
        for (int each = 0; each < scores.length; each++) {
            chances[each] = isLegal(each) ? (float) StrictMath.exp(scores[each] - highest) : 0;
            sum += chances[each];
        }
        for (int each = 0; each < scores.length; each++) {
            chances[each] /= sum;
        }
    }

    boolean isLegal(int each) {
        return (legal & 1 << each) != 0;
    }
}
