import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Rule;
import org.cellcolony.RuleContext;
import org.cellcolony.policy.Parameter;

/** An epidemic. A sick cell meets neighbours at random, r0 of them on average before it recovers for good. */
public class Plague implements Rule {
    private static final Parameter R0 = Parameter.of("r0", 2, 0, 10);
    private static final double SECONDS_SICK = 5;
    private static final double REACH = 60;

    @Override
    public List<Parameter> parameters() {
        return List.of(R0);
    }

    @Override
    public void apply(RuleContext tick) {
        double recovery = tick.world().tickSeconds() / SECONDS_SICK;
        int sick = 0;
        for (Cell cell : tick.cells()) {
            if (cell.variable("sick") == 0) continue;
            sick++;
            if (tick.random() < tick.parameter(R0) * recovery) meet(tick, tick.neighbours(cell, REACH));
            if (tick.random() < recovery) tick.setVariable(cell, "sick", 0);
        }
        if (sick == 0) tick.end("nobody is sick");
    }

    private static void meet(RuleContext tick, List<Cell> near) {
        Cell other = near.isEmpty() ? null : near.get((int) (tick.random() * near.size()));
        if (other != null && other.variable("infected") == 0) {
            tick.setVariable(other, "infected", 1);
            tick.setVariable(other, "sick", 1);
        }
    }
}
