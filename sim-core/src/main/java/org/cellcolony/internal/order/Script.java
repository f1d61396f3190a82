package org.cellcolony.internal.order;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.cellcolony.order.Order;

/**
 * The content of an order log.
 *
 * @param orders in the order in which they apply
 * @param edits in the order in which they were made
 * @param ticks how far the recorded world had run; {@code hash} is its hash then
 * @param since the ticks whose orders and edits it leaves out
 * @param rules the version of the rules that it ran under, if the log says
 */
public record Script(
        OptionalLong seed,
        OptionalLong ticks,
        long since,
        Optional<String> hash,
        OptionalInt rules,
        List<HandedIn> handedIn,
        List<Order> orders,
        List<LoggedEdit> edits) {
    /**
     * A colony whose policy no scenario can name, such as a lambda.
     *
     * @param insteadOf the policy that the scenario names for it, which did not play
     */
    public record HandedIn(String colony, String insteadOf) {}

    public static Script of(List<Order> orders, List<LoggedEdit> edits) {
        return new Script(
                OptionalLong.empty(),
                OptionalLong.empty(),
                0,
                Optional.empty(),
                OptionalInt.empty(),
                List.of(),
                orders,
                edits);
    }
}
