package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.jspecify.annotations.Nullable;

/** The {@link Condition} of each cell that has one. The column stays empty until the first does. */
public final class Conditions implements CellPart {
    private final int code;
    private final Cells cells;
    private @Nullable Condition[] conditions = {};

    Conditions(int code, Cells cells) {
        this.code = code;
        this.cells = cells;
    }

    public @Nullable Condition get(int slot) {
        return conditions.length == 0 ? null : conditions[slot];
    }

    public Condition getOrAdd(int slot) {
        if (conditions.length == 0) {
            conditions = new Condition[cells.capacity()];
        }
        Condition own = conditions[slot];
        if (own == null) {
            own = new Condition();
            conditions[slot] = own;
        }
        return own;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public void editColumns(CellPart source, ColumnEdit edit) {
        conditions = edit.applyUnlessEmpty(((Conditions) source).conditions);
    }

    @Override
    public void unshare(int count) {
        for (int slot = 0; slot < count && conditions.length > 0; slot++) {
            Condition shared = conditions[slot];
            conditions[slot] = shared == null ? null : shared.copy();
        }
    }

    @Override
    public void clear(int slot) {
        if (conditions.length > 0) {
            conditions[slot] = null;
        }
    }

    @Override
    public void hash(int slot, Digest digest) {
        Condition condition = get(slot);
        if (condition != null) {
            digest.addBits(condition.slow).add(condition.slowUntil).add(condition.tauntUntil);
            for (int index = 0; index < abilityCount(slot); index++) {
                digest.add(condition.readyAt[index]).add(condition.uses[index]);
            }
        }
    }

    @Override
    public void write(int slot, ValueWriter out) throws IOException {
        Condition condition = get(slot);
        if (condition != null) {
            out.writeByte(code);
            out.writeDouble(condition.slow);
            out.writeLongs(condition.slowUntil, condition.tauntUntil);
            out.writeInt(abilityCount(slot));
            for (int index = 0; index < abilityCount(slot); index++) {
                out.writeLong(condition.readyAt[index]);
                out.writeInt(condition.uses[index]);
            }
        }
    }

    @Override
    public void read(int slot, ValueReader in) throws IOException {
        Condition condition = getOrAdd(slot);
        condition.slow = in.readDouble(Range.of(0, 1));
        condition.slowUntil = in.readLong();
        condition.tauntUntil = in.readLong();
        for (int index = 0, count = in.readCount(condition.uses.length); index < count; index++) {
            condition.readyAt[index] = in.readLong();
            condition.uses[index] = in.readInt();
        }
    }

    private int abilityCount(int slot) {
        return cells.traits[slot].nature.abilities().size();
    }

    @Override
    public String name() {
        return "effects and abilities used";
    }
}
