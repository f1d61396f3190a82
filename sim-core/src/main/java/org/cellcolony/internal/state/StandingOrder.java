package org.cellcolony.internal.state;

import org.cellcolony.order.Order;

/**
 * The order that a cell is carrying out. Immutable, and shared by the cells that were given it.
 *
 * @param arrival how near to (x, y) a move must get
 * @param since the tick in which it was given; only a meal from then on fulfils an order to feed
 */
public record StandingOrder(Order.Kind kind, double x, double y, double arrival, long target, long since) {
    /** With an arrival distance of at least this. */
    public StandingOrder withRoom(double room) {
        return room > arrival ? new StandingOrder(kind, x, y, room, target, since) : this;
    }
}
