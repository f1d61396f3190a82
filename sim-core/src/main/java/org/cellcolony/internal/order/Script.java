package org.cellcolony.internal.order;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.cellcolony.order.Order;

/**
 * The content of an order log.
 *
 * @param orders in the order in which they apply
 * @param edits in the order in which they were made
 * @param ticks how far the recorded world had run; {@code hash} is its hash then
 */
public record Script(
        OptionalLong seed, OptionalLong ticks, Optional<String> hash, List<Order> orders, List<Edit> edits) {
    public static Script of(List<Order> orders, List<Edit> edits) {
        return new Script(OptionalLong.empty(), OptionalLong.empty(), Optional.empty(), orders, edits);
    }
}
