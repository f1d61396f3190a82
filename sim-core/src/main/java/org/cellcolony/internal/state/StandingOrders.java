package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.order.Order;
import org.jspecify.annotations.Nullable;

/** The order that each cell is carrying out, if any. The column stays empty until the first is given. */
public final class StandingOrders implements CellPart {
    private final int code;
    private final Cells cells;
    private @Nullable StandingOrder[] orders = {};

    StandingOrders(int code, Cells cells) {
        this.code = code;
        this.cells = cells;
    }

    public @Nullable StandingOrder get(int slot) {
        return orders.length == 0 ? null : orders[slot];
    }

    /** False only if no cell has one, which spares a loop over them. */
    public boolean mayHaveAny() {
        return orders.length > 0;
    }

    public boolean isHolding(int slot) {
        StandingOrder order = get(slot);
        return order != null && order.kind() == Order.Kind.HOLD;
    }

    public void set(int slot, @Nullable StandingOrder order) {
        if (orders.length == 0 && order != null) {
            orders = new StandingOrder[cells.capacity()];
        }
        if (orders.length > 0) {
            orders[slot] = order;
        }
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public void editColumns(CellPart source, ColumnEdit edit) {
        orders = edit.applyUnlessEmpty(((StandingOrders) source).orders);
    }

    @Override
    public void clear(int slot) {
        set(slot, null);
    }

    @Override
    public void inherit(int parent, int daughter) {
        set(daughter, get(parent));
    }

    @Override
    public void hash(int slot, Digest digest) {
        StandingOrder order = get(slot);
        if (order != null) {
            digest.add(order.kind()).add(order.target()).add(order.since());
            digest.addBits(order.x()).addBits(order.y()).addBits(order.arrival());
        }
    }

    @Override
    public void write(int slot, ValueWriter out) throws IOException {
        StandingOrder order = get(slot);
        if (order != null) {
            out.writeByte(code);
            out.writeConstant(order.kind());
            out.writeDoubles(order.x(), order.y(), order.arrival());
            out.writeLongs(order.target(), order.since());
        }
    }

    @Override
    public void read(int slot, ValueReader in) throws IOException {
        set(
                slot,
                new StandingOrder(
                        in.readConstant(Order.Kind.class),
                        in.readDouble(Range.FINITE),
                        in.readDouble(Range.FINITE),
                        in.readDouble(ValueReader.LENGTH),
                        in.readLong(),
                        in.readLong()));
    }

    @Override
    public String name() {
        return "order";
    }
}
