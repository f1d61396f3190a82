import org.cellcolony.policy.Intention;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;

/** Quorum sensing: a cell leaks a little of the field ahl, and all that it can once it senses enough of it. */
public class Quorum implements Policy {
    @Override
    public void decide(Perception cell, Intention next) {
        next.secrete("ahl", cell.concentration("ahl") > 0.01 ? 1 : 0.1);
    }
}
