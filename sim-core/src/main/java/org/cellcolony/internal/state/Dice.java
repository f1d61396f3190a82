package org.cellcolony.internal.state;

import org.cellcolony.internal.util.Mix;

/** The source of all chance. A draw depends on (seed, tick, purpose, id) and on no earlier draw. */
public final class Dice {
    /** What a draw is for. The numbers are part of the rules: changing one changes every run. */
    public enum Purpose {
        RANK(1),
        SPLIT(2),
        PATROL(3),
        POLICY(4),
        PARTING(5),
        CELL_PLACEMENT(6),
        FOOD_PLACEMENT(7),
        MUTATION(8);

        private final int code;

        Purpose(int code) {
            this.code = code;
        }
    }

    private final long seedKey;
    private long tickKey;
    private long rankKey;

    Dice(long seed) {
        seedKey = Mix.of(0, seed);
        turnTo(0);
    }

    void turnTo(long tick) {
        tickKey = Mix.of(seedKey, tick);
        rankKey = Mix.of(tickKey, Purpose.RANK.code);
    }

    /** The key from which {@link Mix} takes this tick's draws for one entity. */
    public long key(Purpose purpose, long id) {
        return Mix.of(Mix.of(tickKey, purpose.code), id);
    }

    /** An entity's place in this tick's pecking order. The lower rank wins a tie, and no two are equal. */
    public long rank(long id) {
        return Mix.of(rankKey, id);
    }
}
