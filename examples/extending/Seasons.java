import static org.cellcolony.order.Selection.all;

import java.util.List;
import org.cellcolony.Edit;
import org.cellcolony.Food;
import org.cellcolony.Rule;
import org.cellcolony.RuleContext;
import org.cellcolony.policy.Parameter;

/** Food regrows with the warmth of the season, which goes from 1 in midsummer to 0 in midwinter. */
public class Seasons implements Rule {
    private static final Parameter YEAR = Parameter.of("year", 120, 1, 1e6);

    // Units a second. A base with no regrowth at all would disappear once it is empty.
    private static final double WINTER_REGROWTH = 0.1;
    private static final double SUMMER_REGROWTH = 3;

    @Override
    public List<Parameter> parameters() {
        return List.of(YEAR);
    }

    @Override
    public void apply(RuleContext tick) {
        // StrictMath has the same bits on every machine, which Math does not promise.
        double warmth = (1 + StrictMath.cos(2 * Math.PI * tick.world().seconds() / tick.parameter(YEAR))) / 2;
        tick.setVariable("warmth", warmth);
        double regrowth = WINTER_REGROWTH + warmth * (SUMMER_REGROWTH - WINTER_REGROWTH);
        tick.edit(Edit.setFood(all(), Food.base().regrowth(regrowth)));
    }
}
