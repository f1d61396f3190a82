package org.cellcolony.ai.observe;

import java.util.List;
import org.cellcolony.ai.internal.senses.Targets;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.SeenCell;

/** The numbers that the cell and its neighbours show. */
final class SignalObserver implements Observer {
    private static final List<String> FEATURES = FeatureWriter.names("signal.:own ally enemy mean forward left");

    @Override
    public String name() {
        return "signals-v1";
    }

    @Override
    public List<String> features() {
        return FEATURES;
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        FeatureWriter row = new FeatureWriter(cell, observations, offset);
        row.putSignal(cell.signal());
        SeenCell ally = cell.nearestAlly();
        row.putSignal(ally == null ? 0 : ally.signal());
        SeenCell enemy = Targets.enemyOrThreat(cell);
        row.putSignal(enemy == null ? 0 : enemy.signal());
        writeMeans(cell, row);
    }

    /** Over the allies that are near: of their signals, and of their directions times their signals. */
    private static void writeMeans(Perception cell, FeatureWriter row) {
        List<SeenCell> allies = cell.alliesWithin(Targets.NEAR * cell.radius());
        double mean = 0;
        double x = 0;
        double y = 0;
        for (int index = 0; index < allies.size(); index++) {
            SeenCell ally = allies.get(index);
            double part = ally.signal() / allies.size();
            mean += part;
            if (ally.distance() > 0) {
                x += part * ((ally.x() - cell.x()) / ally.distance());
                y += part * ((ally.y() - cell.y()) / ally.distance());
            }
        }
        row.putSignal(mean);
        row.putSignal(row.bearing.forward(x, y));
        row.putSignal(row.bearing.left(x, y));
    }
}
