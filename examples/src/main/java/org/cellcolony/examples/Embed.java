package org.cellcolony.examples;

import org.cellcolony.Cell;
import org.cellcolony.Food;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;

/** The smallest host: builds a world, runs it for half a minute, and lists its cells. */
public final class Embed {
    private Embed() {}

    public static void main(String[] args) {
        try (World world = World.builder(2000, 2000)
                .seed(42)
                .colony("red", Policies.classic())
                .build()) {
            world.addCell("red", 100, 100);
            world.addFood(Food.at(120, 120).amount(100).seats(10));
            world.advance(30); // seconds; world.step() runs one tick
            for (Cell cell : world.cells()) {
                System.out.printf("cell %d at (%.0f, %.0f)%n", cell.id(), cell.x(), cell.y());
            }
            System.out.println(world.population() + " cells, hash " + world.hash());
        }
    }
}
