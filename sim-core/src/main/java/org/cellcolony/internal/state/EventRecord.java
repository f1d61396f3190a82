package org.cellcolony.internal.state;

import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.cellcolony.order.Order;
import org.cellcolony.rules.ImpossibleReason;

/** An event as it is handed out. */
public record EventRecord(
        Kind kind,
        long tick,
        long id,
        long otherId,
        Optional<String> colony,
        Optional<String> species,
        double x,
        double y,
        double otherX,
        double otherY,
        double radius,
        double amount,
        Optional<Cause> cause,
        Optional<Order> order,
        Optional<String> reason)
        implements Event {
    @Override
    public Optional<ImpossibleReason> impossibleReason() {
        return Stream.of(ImpossibleReason.values())
                .filter(each -> reason.equals(Optional.of(each.description())))
                .findFirst();
    }

    @Override
    public String toString() {
        return "tick " + tick + ": " + Words.of(kind) + (id == 0 ? "" : " " + id)
                + (otherId == 0 ? "" : " (" + otherId + ")")
                + cause.map(why -> ", " + Words.of(why)).orElse("")
                + reason.map(why -> ", " + why).orElse("");
    }
}
