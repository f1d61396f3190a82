package org.cellcolony.ai.observe;

import java.util.List;
import org.cellcolony.ai.internal.senses.Scales;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenObjective;
import org.cellcolony.rules.Trait;

/** What tells one level, species and opponent from another. */
final class TacticsObserver implements Observer {
    private static final List<String> FEATURES = FeatureWriter.names(
            "own.:speed reach flight reserve isWalking lot",
            "seat.:amount freeSeats",
            "foe.:isNeutral odds isInReach reach",
            "rival.:seen forward left closeness",
            "around.:allies enemies",
            "drawnBase.:seen forward left closeness amount freeSeats",
            "drawnObjective.:seen forward left closeness",
            "objectives.:ours theirs");

    // The value at which each reads one half.
    private static final double HALF_SPEED_IN_RADII = 14;
    private static final double HALF_REACH_IN_RADII = 4;
    private static final double HALF_RESERVE_SECONDS = 10;
    private static final double HALF_CROWD = 16;

    private static final double AROUND_RADII = 40;

    /** With no rest, a cell strikes once a tick. */
    private static final double LEAST_COOLDOWN_SECONDS = 0.05;

    @Override
    public String name() {
        return "tactics-v1";
    }

    @Override
    public List<String> features() {
        return FEATURES;
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        FeatureWriter row = new FeatureWriter(cell, observations, offset);
        writeSelf(cell, row);
        writeFoe(cell, row);
        row.putPlace(Targets.nearestRival(cell));
        row.put(Scales.saturate(cell.alliesWithin(AROUND_RADII * cell.radius()).size(), HALF_CROWD));
        row.put(Scales.saturate(cell.enemiesWithin(AROUND_RADII * cell.radius()).size(), HALF_CROWD));
        row.putBase(Targets.drawnBase(cell));
        row.putPlace(Targets.drawnObjective(cell));
        writeObjectives(cell.objectives(), row);
    }

    private static void writeSelf(Perception cell, FeatureWriter row) {
        row.put(Scales.saturate(cell.trait(Trait.SPEED), HALF_SPEED_IN_RADII * cell.radius()));
        row.put(Scales.saturate(cell.trait(Trait.ATTACK_RANGE), HALF_REACH_IN_RADII * cell.radius()));
        row.put(cell.trait(Trait.FLIGHT));
        row.put(Scales.saturate(
                Math.max(0, cell.trait(Trait.STARVE_AFTER) - cell.secondsUnfed()), HALF_RESERVE_SECONDS));
        row.put(!cell.isIdle() && !cell.hasArrived());
        row.put(Targets.lot(cell, 0));
        row.putStock(cell.seat());
    }

    private static void writeFoe(Perception cell, FeatureWriter row) {
        SeenCell foe = Targets.enemyOrThreat(cell);
        row.put(foe != null && foe.isNeutral());
        row.put(foe == null ? 0 : odds(cell, foe));
        row.put(foe != null && foe.distance() - foe.radius() - cell.radius() <= cell.trait(Trait.ATTACK_RANGE));
        row.put(foe == null ? 0 : Scales.saturate(foe.trait(Trait.ATTACK_RANGE), HALF_REACH_IN_RADII * cell.radius()));
    }

    /** From -1, where the cell would lose a fight of the two at once, through 0 for equals, to 1. */
    private static double odds(Perception cell, SeenCell foe) {
        double own = cell.health()
                * Math.max(0, cell.trait(Trait.ATTACK_POWER) - foe.trait(Trait.ARMOUR))
                * Math.max(LEAST_COOLDOWN_SECONDS, foe.trait(Trait.ATTACK_COOLDOWN));
        double other = foe.health()
                * Math.max(0, foe.trait(Trait.ATTACK_POWER) - cell.trait(Trait.ARMOUR))
                * Math.max(LEAST_COOLDOWN_SECONDS, cell.trait(Trait.ATTACK_COOLDOWN));
        return own + other > 0 ? (own - other) / (own + other) : 0;
    }

    private static void writeObjectives(List<SeenObjective> objectives, FeatureWriter row) {
        int ours = 0;
        int held = 0;
        for (int index = 0; index < objectives.size(); index++) {
            ours += objectives.get(index).isOurs() ? 1 : 0;
            held += objectives.get(index).holder() == null ? 0 : 1;
        }
        row.put(Scales.share(ours, objectives.size()));
        row.put(Scales.share(held - ours, objectives.size()));
    }
}
