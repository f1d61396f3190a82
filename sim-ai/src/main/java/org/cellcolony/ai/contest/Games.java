package org.cellcolony.ai.contest;

/** The scores of a game, and how many games a setting may ask for. */
final class Games {
    static final double WIN = 1;
    static final double DRAW = 0.5;
    static final double LOSS = 0;
    static final int MOST = 1_000_000;

    private Games() {}
}
