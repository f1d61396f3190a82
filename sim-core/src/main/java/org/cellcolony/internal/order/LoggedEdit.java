package org.cellcolony.internal.order;

import java.util.Objects;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.scenario.EditPlan;
import org.jspecify.annotations.Nullable;

/**
 * An edit that the host made between two ticks. Its tick is the later of the two.
 *
 * @param origin where a file has it, which makes it no other edit
 */
public record LoggedEdit(long tick, EditPlan edit, Origin origin) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LoggedEdit that && tick == that.tick && edit.equals(that.edit);
    }

    @Override
    public int hashCode() {
        return Objects.hash(tick, edit);
    }
}
