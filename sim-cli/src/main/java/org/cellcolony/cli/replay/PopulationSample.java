package org.cellcolony.cli.replay;

import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.WorldView;

/** The whole world's counts at a tick. They feed the legend and the chart, which stay true when cells are thinned. */
record PopulationSample(long tick, double food, List<Integer> populations) {
    static PopulationSample of(WorldView world) {
        return new PopulationSample(
                world.tick(),
                Math.floor(world.foodLeft()),
                world.colonies().stream().map(Colony::population).toList());
    }

    static void addAll(Block block, List<PopulationSample> samples, int colonies) {
        block.table("totals", samples)
                .deltas("tick", 1, sample -> (double) sample.tick())
                .column("food", 1, PopulationSample::food);
        Block.Table<PopulationSample> populations = block.table("populations", samples);
        for (int index = 0; index < colonies; index++) {
            int colony = index;
            populations.deltas(Integer.toString(colony), 1, sample -> sample.populationOf(colony));
        }
    }

    /** 0 for a colony that was added later. */
    private int populationOf(int colony) {
        return colony < populations.size() ? populations.get(colony) : 0;
    }
}
