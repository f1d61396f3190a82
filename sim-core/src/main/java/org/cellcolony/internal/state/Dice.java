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
        MUTATION(8),
        PASSING(9),
        EDIT(10),
        SCHEDULE(11),
        RULE(12),
        ORDER(13),
        DEATH(14),
        LIFETIME(15),
        SPLIT_WAIT(16),
        GENE(17),
        DECAY(18);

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

    /** A draw from 0 up to but not including 1 that stays the same for all of an entity's life. */
    public double lifelong(Purpose purpose, long id) {
        // No tick is negative, so this is no tick's key.
        return Mix.unit(Mix.of(seedKey, -purpose.code), id);
    }

    /** 1 or -1, the same for both of two ranks: whether in this tick they pass each other on the right or the left. */
    public int passingSide(long rank, long otherRank) {
        return key(Purpose.PASSING, rank ^ otherRank) < 0 ? -1 : 1;
    }

    /** An entity's place in this tick's pecking order. The lower rank wins a tie, and no two are equal. */
    public long rank(long id) {
        return Mix.of(rankKey, id);
    }
}
