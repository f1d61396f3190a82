import org.cellcolony.Measure;
import org.cellcolony.WorldView;

/** How many other cells the average cell has around it. */
public class Crowding implements Measure {
    private static final double REACH = 50;

    @Override
    public double of(WorldView world) {
        long neighbours = world.cells().stream()
                .mapToLong(
                        cell -> world.cellsInCircle(cell.x(), cell.y(), REACH).size() - 1)
                .sum();
        return (double) neighbours / world.population();
    }
}
