package org.cellcolony.sweep.internal.plan;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.random.SobolSequenceGenerator;

/**
 * The points of one draw of Saltelli's scheme: A, B, and for each input A with B's value of that input. A and B are the
 * two halves of a point of Sobol's sequence.
 *
 * @param repeatsA whether A comes once more, last. On another seed, that shows what chance alone does.
 */
public record Saltelli(int inputs, boolean repeatsA) {
    public static final int A = 0;
    public static final int B = 1;

    /** Well within the dimensions that Hipparchus has for the sequence. */
    static final int MOST_INPUTS = 1000;

    /** The digits of a coordinate in Hipparchus. */
    private static final int BITS = 52;

    /** By their dimensions. Making one reads a file. */
    private static final Map<Integer, SobolSequenceGenerator> SEQUENCES = new ConcurrentHashMap<>();

    public int points() {
        return inputs + (repeatsA ? 3 : 2);
    }

    /** The place of A with B's value of an input. For the number after the last input, that of A's repeat. */
    public static int changing(int input) {
        return input + 2;
    }

    /** Each input's share of its range. The seed flips bits of the sequence, which leaves its points as even as they were. */
    double[] shares(long seed, long draw, int place) {
        SobolSequenceGenerator sequence = SEQUENCES.computeIfAbsent(2 * inputs, SobolSequenceGenerator::new);
        double[] point;
        synchronized (sequence) {
            point = sequence.skipTo(Math.toIntExact(draw));
        }
        double[] shares = new double[inputs];
        for (int input = 0; input < inputs; input++) {
            int dimension = place == B || place == changing(input) ? inputs + input : input;
            long flips = Draws.of(seed, dimension) >>> (Long.SIZE - BITS);
            shares[input] = Math.scalb((double) ((long) Math.scalb(point[dimension], BITS) ^ flips), -BITS);
        }
        return shares;
    }
}
