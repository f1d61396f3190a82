package org.cellcolony.internal.state;

/** One colony's counters, from time zero. */
public final class ColonyCounters {
    public int population;
    public long splits;
    public long meals;
    public long starved;
    public long aged;
    public long killed;
    public long chanceDeaths;
    public long impossibleIntentions;
    /** The tick in which the colony last lost a cell, or -1. Of a dead colony, that is when it died. */
    public long lastLossTick = -1;

    ColonyCounters copy() {
        ColonyCounters copy = new ColonyCounters();
        copy.population = population;
        copy.splits = splits;
        copy.meals = meals;
        copy.starved = starved;
        copy.aged = aged;
        copy.killed = killed;
        copy.chanceDeaths = chanceDeaths;
        copy.impossibleIntentions = impossibleIntentions;
        copy.lastLossTick = lastLossTick;
        return copy;
    }
}
