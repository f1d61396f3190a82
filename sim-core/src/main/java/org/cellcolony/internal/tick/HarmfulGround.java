package org.cellcolony.internal.tick;

import java.util.function.IntBinaryOperator;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.HealthChanges;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.internal.walking.Movement;

/** Takes the health that this tick's time on harmful ground has cost. */
final class HarmfulGround {
    private final WorldState state;
    private final Movement movement;

    private final IntList harmed = new IntList();
    private final IntBinaryOperator byId;

    HarmfulGround(WorldState state, Movement movement) {
        this.state = state;
        this.movement = movement;

        byId = state.cells::compareIds;
    }

    void harm() {
        harmed.clear();
        for (int cell = 0; state.terrain.hasSpecialGround && cell < state.cells.count; cell++) {
            if (movement.harmTo(cell) > 0) {
                harmed.add(cell);
            }
        }
        harmed.sort(byId);
        for (int index = 0; index < harmed.size(); index++) {
            HealthChanges.harm(state, harmed.get(index), Fixed.of(movement.harmTo(harmed.get(index))), Cells.NO_ID);
        }
    }
}
