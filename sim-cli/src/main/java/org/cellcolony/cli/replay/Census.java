package org.cellcolony.cli.replay;

import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.WorldView;

/** The whole world's counts at a tick. They feed the legend and the chart, which stay true when cells are thinned. */
record Census(long tick, double food, List<Integer> populations) {
    static Census of(WorldView world) {
        return new Census(
                world.tick(),
                Math.floor(world.foodLeft()),
                world.colonies().stream().map(Colony::population).toList());
    }

    static byte[] pack(List<Census> samples) {
        Block block = new Block();
        block.table("totals", samples)
                .deltas("tick", 1, sample -> (double) sample.tick())
                .column("food", 1, Census::food);
        Block.Table<Census> populations = block.table("populations", samples);
        for (int index = 0; index < samples.get(0).populations().size(); index++) {
            int colony = index;
            populations.deltas(
                    Integer.toString(colony), 1, sample -> sample.populations().get(colony));
        }
        return block.deflate();
    }
}
